netloom_library(devices USES reference cpu ranks PRIVATE ${CMAKE_DL_LIBS})
