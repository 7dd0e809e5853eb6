find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg)
add_compile_definitions(CAROM_VERSION="${PROJECT_VERSION}" QT_NO_KEYWORDS)

add_library(carom-app STATIC)
carom_add_folders(carom-app document playback canvas tools panels editor)
set_target_properties(carom-app PROPERTIES AUTOMOC ON)
target_link_libraries(carom-app PUBLIC carom::core Qt6::Widgets Qt6::Svg)
