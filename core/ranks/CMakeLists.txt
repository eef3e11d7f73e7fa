netloom_library(ranks USES backend)
