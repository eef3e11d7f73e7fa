netloom_library(panels USES theme document worker)
