# conda env create -f environment.yml && conda activate linclass && linclass lab
name: linclass
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - ipywidgets
  - jupyterlab>=4
  - matplotlib-base
  - numpy
  - scikit-learn<1.10
  - scipy
  - pip
  - pip:
      - --editable .  # the course itself, with otter-grader and the rest of pyproject.toml
