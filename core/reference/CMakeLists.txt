netloom_library(reference USES backend)
