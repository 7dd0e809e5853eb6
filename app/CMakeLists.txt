find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg)
add_compile_definitions(CAROM_VERSION="${PROJECT_VERSION}" QT_NO_KEYWORDS)
# Widget code gains nothing from -O3 but a longer build.
add_compile_options($<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O2>)

add_library(carom-app STATIC)
carom_add_folders(carom-app document playback canvas tools panels editor)
set_target_properties(carom-app PROPERTIES AUTOMOC ON)
target_link_libraries(carom-app PUBLIC carom::core Qt6::Widgets Qt6::Svg)

file(GLOB resources CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/resources/icons/*.svg ${PROJECT_SOURCE_DIR}/resources/examples/*.carom)
qt_add_resources(carom-app resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})

add_executable(carom editor/main.cpp)
target_link_libraries(carom PRIVATE carom-app)

add_executable(carom-cli cli/main.cpp)
carom_add_folders(carom-cli cli)
target_link_libraries(carom-cli PRIVATE carom::core Qt6::Core)
