netloom_library(engine USES backend ranks)
