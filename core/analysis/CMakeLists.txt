netloom_library(analysis USES layers)
