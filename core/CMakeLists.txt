find_package(nlohmann_json 3.11 REQUIRED)
find_package(Threads REQUIRED)

add_library(carom-core STATIC)
add_library(carom::core ALIAS carom-core)
carom_add_folders(carom-core geometry scene sim sim/contacts sim/parts io analysis analysis/check play)
# A game sees the public headers alone, and may be a shared library itself.
target_sources(carom-core PUBLIC FILE_SET HEADERS BASE_DIRS include FILES include/carom/game.h include/carom/level.h)
set_target_properties(carom-core PROPERTIES EXPORT_NAME core POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
target_include_directories(carom-core PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_features(carom-core PUBLIC cxx_std_17)
target_link_libraries(carom-core PRIVATE Threads::Threads $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

# The same library with all its headers, for Carom's own programs.
add_library(carom-core-internal INTERFACE)
target_include_directories(carom-core-internal INTERFACE ${PROJECT_SOURCE_DIR})
target_link_libraries(carom-core-internal INTERFACE carom-core)
