# The conda way in. At the top of a clone: conda env create -f environment.yml
name: hopnet
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11,<3.14
  - anywidget>=0.9,<1
  - click>=8.2.1
  - ipykernel>=7.4
  - ipython>=8.18,<10
  - ipywidgets>=8.1,<9
  - jupyter_server>=2.21
  - jupyterlab>=4.5,<5
  - matplotlib-base>=3.9
  - numpy>=2.0
  - pillow>=11
  - pip
  - psutil>=6
  - tqdm>=4.66
  # For the tests
  - hatchling
  - hypothesis
  - nbval
  - pytest
  - pytest-xdist>=3.8
  - scipy
  - pip:
      - playwright
      - -e .[teach]
