find_package(nlohmann_json 3.11 REQUIRED)
find_package(Threads REQUIRED)

add_library(carom-core STATIC)
add_library(carom::core ALIAS carom-core)
carom_add_folders(carom-core geometry scene sim sim/crowd sim/parts io)
target_include_directories(carom-core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_compile_features(carom-core PUBLIC cxx_std_20)
target_link_libraries(carom-core PRIVATE Threads::Threads $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
