# For rattler-build, whose variant `device` is cpu or cuda. The pins are those of ../pixi.toml, which
# gives their reasons.
package:
  name: arenite
  version: 0.1.0

source:
  path: ..

build:
  # The higher number wins where both can be installed, which is where there is a driver.
  number: ${{ 100 if device == "cuda" else 0 }}
  string: ${{ device }}_${{ hash }}
  script: |
    cmake -S . -B package-build -G Ninja -DCMAKE_BUILD_TYPE=Release -DBUILD_TESTING=OFF \
      -DCMAKE_PREFIX_PATH="$PREFIX" -DCMAKE_INSTALL_PREFIX="$PREFIX"
    cmake --build package-build --parallel $((CPU_COUNT < 8 ? CPU_COUNT : 8))
    cmake --install package-build

requirements:
  build:
    - gxx_linux-64 ${{ "15.*" if device == "cuda" else "16.*" }}
    # The oldest glibc that the package runs on. Unpinned, it is the newest that conda-forge has.
    - sysroot_linux-64 2.28.*
    - cmake 4.4.*
    - ninja
  host:
    - if: device == "cuda"
      then:
        - qt6-main >=6.10
        - vtk >=9.6.1
        - libtorch >=2.10 cuda130*
        - cuda-version 13.0.*
        - cuda-nvcc-tools
        - cuda-nvcc-impl
        - cuda-libraries-dev
        - cuda-nvtx-dev
      else:
        - qt6-main 6.12.*
        - vtk 9.7.*
        - libtorch 2.14.* cpu_mkl*
    - ffmpeg * lgpl*
    - hdf5 1.14.*
    - eigen 5.*
    - tbb-devel
    - libtiff 4.*
    - libpng 1.6.*
    - zlib 1.*
    - libdeflate 1.*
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
    - libtorch * ${{ "cuda130*" if device == "cuda" else "cpu_mkl*" }}
    - libopengl
    - ${{ pin_compatible("dcmtk", upper_bound="x.x") }}
    - liblzf 3.*

tests:
  - script:
      - arenite-cli demo --out demo

about:
  summary: Generate rock from micro-CT scans and well logs, and compute its flow properties
  license_file: NOTICES.md
