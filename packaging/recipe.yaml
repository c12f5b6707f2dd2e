# For rattler-build. The pins are those of ../pixi.toml, which gives their reasons.
package:
  name: arenite
  version: 0.1.0

source:
  path: ..

build:
  script: |
    cmake -S . -B package-build -G Ninja -DCMAKE_BUILD_TYPE=Release -DBUILD_TESTING=OFF \
      -DCMAKE_PREFIX_PATH="$PREFIX" -DCMAKE_INSTALL_PREFIX="$PREFIX"
    cmake --build package-build --parallel $((CPU_COUNT < 8 ? CPU_COUNT : 8))
    cmake --install package-build

requirements:
  build:
    - gxx_linux-64 15.*
    # The oldest glibc that the package runs on. Unpinned, it is the newest that conda-forge has.
    - sysroot_linux-64 2.28.*
    - cmake 4.*
    - ninja
  host:
    - qt6-main 6.10.*
    - vtk 9.6.1.*
    - qwt 6.3.*
    - ffmpeg * lgpl*
    - libtorch 2.10.* cpu_mkl*
    - hdf5 1.14.*
    - eigen 5.*
    - tbb-devel
    - libtiff 4.*
    - libpng 1.6.*
    - zlib 1.*
    - nlohmann_json 3.*
    - cli11 2.*
    - fmt 12.*
    - libnetcdf 4.*
    - libmatio 1.5.*
    - dcmtk 3.*
    - libzip 1.*
    - pugixml 1.*
    - liblzf 3.*
    - libgl-devel
  run:
    - ffmpeg * lgpl*
    - libtorch 2.10.* cpu_mkl*
    - libopengl
    - ${{ pin_compatible("dcmtk", upper_bound="x.x") }}
    - liblzf 3.*
    - ${{ pin_compatible("qwt", exact=True) }}

tests:
  - script:
      - arenite-cli demo --out demo

about:
  summary: Generate rock from micro-CT scans and well logs, and compute its flow properties
  license_file: NOTICES.md
