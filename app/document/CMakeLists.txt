netloom_library(document USES diagnosis storage PUBLIC Qt6::Core)
netloom_moc(document Document.h)
