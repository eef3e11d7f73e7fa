netloom_library(document USES diagnosis storage templates PUBLIC Qt6::Core)
netloom_moc(document Document.h)
