include(${CMAKE_CURRENT_LIST_DIR}/steps.cmake)

install_and_move()
read_manual_block(in-a-game cmake project)
check_manual_example("${project}" -DCMAKE_PREFIX_PATH=${prefix} -DCMAKE_DISABLE_FIND_PACKAGE_nlohmann_json=ON
    -DCMAKE_CXX_STANDARD=17 "-DCMAKE_CXX_FLAGS=-Wall -Wextra -Wpedantic -Werror" -DCMAKE_NO_SYSTEM_FROM_IMPORTED=ON)

# The C example, on the same level, by pkg-config and then by the CMake target.
read_manual_block(other-languages c program)
read_manual_block(other-languages text expected)
file(WRITE ${WORK}/c/drop.c "${program}")
step(pkg-config --cflags --libs carom)
separate_arguments(flags UNIX_COMMAND "${output}")
step(cc -std=c99 -Wall -Wextra -Wpedantic -Werror c/drop.c ${flags} -o c/drop)
step(${CMAKE_COMMAND} -E env LD_LIBRARY_PATH=${prefix}/${LIBDIR} c/drop)
require_output("${expected}")

read_manual_block(other-languages cmake project)
file(WRITE ${WORK}/c/CMakeLists.txt "${project}")
step(${CMAKE_COMMAND} -S c -B c/build -DCMAKE_PREFIX_PATH=${prefix})
step(${CMAKE_COMMAND} --build c/build)
step(${WORK}/c/build/drop)
require_output("${expected}")

# The library exports what its headers declare, and nothing else.
file(GLOB headers ${prefix}/include/carom/*.h)
step(${CMAKE_COMMAND} -E cat ${headers})
string(REGEX MATCHALL "carom_[a-z_0-9]+\\(" declared "${output}")
list(TRANSFORM declared REPLACE "\\(" "\n")
list(REMOVE_DUPLICATES declared)
list(SORT declared)
list(JOIN declared "" declared)
step(${CMAKE_COMMAND} -E env LC_ALL=C nm --dynamic --defined-only --just-symbols ${prefix}/${LIBDIR}/libcarom.so)
require_output("${declared}")
