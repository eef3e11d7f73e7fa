netloom_library(diagnosis USES analysis cpu engine storage templates)
