netloom_library(theme USES layers resources PUBLIC Qt6::Widgets PRIVATE Qt6::Svg netloom_translations)
