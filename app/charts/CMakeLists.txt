find_package(QCustomPlotQt6 REQUIRED)
netloom_library(charts USES theme document worker PRIVATE QCustomPlotQt6::QCustomPlotQt6)
target_compile_definitions(netloom_charts PRIVATE QCUSTOMPLOT_USE_LIBRARY)
set_source_files_properties(Axes.cpp Figure.cpp Plot.cpp PROPERTIES COMPILE_OPTIONS -UQT_NO_KEYWORDS)
