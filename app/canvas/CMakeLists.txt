netloom_library(canvas USES theme document worker)
