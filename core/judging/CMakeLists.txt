netloom_library(judging USES training)
