netloom_library(window USES canvas panels charts exchange templates)
