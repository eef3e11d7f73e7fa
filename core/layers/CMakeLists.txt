netloom_library(layers USES graph ops)
