find_package(nlohmann_json REQUIRED)
netloom_library(base PUBLIC fmt::fmt Threads::Threads PRIVATE nlohmann_json::nlohmann_json)
set_source_files_properties(Version.cpp PROPERTIES COMPILE_DEFINITIONS NETLOOM_VERSION="${PROJECT_VERSION}")
