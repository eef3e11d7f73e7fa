netloom_library(graph USES base)
