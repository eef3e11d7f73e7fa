netloom_library(exchange USES analysis storage)
