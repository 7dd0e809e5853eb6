include(${CMAKE_CURRENT_LIST_DIR}/steps.cmake)

step(${CMAKE_COMMAND} --install ${BUILD} --prefix ${WORK}/first)
# Nothing in the package may depend on where it was put.
file(RENAME ${WORK}/first ${WORK}/moved)
read_manual_block(cmake project)
check_manual_example("${project}" -DCMAKE_PREFIX_PATH=${WORK}/moved -DCMAKE_DISABLE_FIND_PACKAGE_nlohmann_json=ON
    -DCMAKE_CXX_STANDARD=17 "-DCMAKE_CXX_FLAGS=-Wall -Wextra -Wpedantic -Werror" -DCMAKE_NO_SYSTEM_FROM_IMPORTED=ON)
