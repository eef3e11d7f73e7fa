netloom_library(templates USES storage resources)
