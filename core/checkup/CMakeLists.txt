netloom_library(checkup USES training exchange templates resources)
