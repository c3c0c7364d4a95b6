/** A screenshot, on which the user frames what is to be read. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { Box } from "../../protocol.ts";
import { Button } from "../../ui/controls.tsx";
import { t } from "../../ui/i18n.ts";
import { report } from "../../ui/status.tsx";
import { Drawing } from "../pdf/drawing.tsx";

export function AreaChoice(props: { screenshot: File; onFile: (file: File) => void }) {
  const { screenshot, onFile } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [bitmap, setBitmap] = useState<ImageBitmap | null>(null);
  useEffect(() => void createImageBitmap(screenshot).then(setBitmap, report), [screenshot]);
  useEffect(() => {
    if (bitmap) canvas.current?.getContext("2d")?.drawImage(bitmap, 0, 0);
  }, [bitmap]);

  async function read(box: Box | null) {
    if (!box || !bitmap) return window.close();
    const part = new OffscreenCanvas(box.right - box.left, box.bottom - box.top);
    part.getContext("2d")?.drawImage(bitmap, -Math.round(box.left), -Math.round(box.top));
    onFile(new File([await part.convertToBlob()], screenshot.name));
  }

  return (
    <section class="area">
      <header>
        <h1>{t("area_title")}</h1>
        <p id="drawing-help">{t("pdf_drawHelp")}</p>
        <Button onClick={() => onFile(screenshot)}>{t("area_whole")}</Button>
      </header>
      {bitmap && (
        <div class="sheet">
          <canvas
            ref={canvas}
            role="img"
            aria-label={t("area_screenshot")}
            width={bitmap.width}
            height={bitmap.height}
          />
          <Drawing size={bitmap} onEnd={(box) => read(box).catch(report)} />
        </div>
      )}
    </section>
  );
}
