netloom_library(sweep USES training)
