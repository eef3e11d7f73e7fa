netloom_library(storage USES layers data)
