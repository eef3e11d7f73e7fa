find_package(CURL REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
netloom_library(hub USES base PRIVATE CURL::libcurl OpenSSL::Crypto)
