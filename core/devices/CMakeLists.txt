netloom_library(devices USES reference cpu PRIVATE ${CMAKE_DL_LIBS})
