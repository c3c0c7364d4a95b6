from hypothesis import settings

from tools.recognition import use_test_models

use_test_models()

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")
