netloom_library(training USES diagnosis devices engine storage)
