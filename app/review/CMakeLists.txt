netloom_library(review USES panels charts judging sweep)
