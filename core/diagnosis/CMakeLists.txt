netloom_library(diagnosis USES analysis storage)
