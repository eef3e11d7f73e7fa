netloom_library(ops USES base)
