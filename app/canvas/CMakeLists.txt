netloom_library(canvas USES theme document worker PRIVATE Qt6::Svg)
