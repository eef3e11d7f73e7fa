"""Which libraries the plug-in loads, as `doctor` reports it, among small stand-ins for NVIDIA's."""

import json
import shutil
import subprocess
from pathlib import Path

from machine import BUILD, MachineTest, script, write


def install(folder: Path, names: dict[str, str], cuda: int, version: int = 0) -> Path:
    write(folder / "facts", f"{version} {cuda * 1000}")
    for name, fake in names.items():
        shutil.copy(BUILD / f"tests/setup/{fake}.so", folder / name)
    return folder


def cudnn(folder: Path, cuda: int = 13, version: int = 91900) -> Path:
    parts = {f"libcudnn_{part}.so.9": "plain" for part in ("ops", "cnn", "adv")}
    return install(folder, {"libcudnn.so.9": "cudnn", "libcudnn_graph.so.9": "cudnn_graph"} | parts, cuda, version)


def runtime(folder: Path, cuda: int = 13) -> Path:
    return install(folder, {f"libcudart.so.{cuda}": "plain", f"libcublas.so.{cuda}": "plain"}, cuda)


def toolkit(folder: Path, cuda: int = 13, version: int = 91900) -> Path:
    return cudnn(runtime(folder, cuda), cuda, version)


def wheels(prefix: Path, cuda: int = 13, version: int = 91900) -> Path:
    nvidia = prefix / "lib/python3.12/site-packages/nvidia"
    cudnn(nvidia / "cudnn/lib", cuda, version)
    for wheel, name in [("cuda_runtime", "cudart"), ("cublas", "cublas"), ("cuda_nvrtc", "nvrtc")]:
        install(nvidia / ("cu13" if cuda == 13 else wheel) / "lib", {f"lib{name}.so.{cuda}": "plain"}, cuda)
    return nvidia


class LoaderTest(MachineTest):
    def setUp(self) -> None:
        super().setUp()
        self.program = self.root / "netloom/bin/netloom"
        for source, copy in [("bin/netloom", self.program), ("bundle/gpu.so", self.root / "netloom/lib/netloom/gpu.so")]:
            copy.parent.mkdir(parents=True)
            shutil.copy(BUILD / source, copy)
        self.driver(13)
        self.python("")
        self.venv = self.root / "venv"
        self.environment["VIRTUAL_ENV"] = str(self.venv)

    def driver(self, cuda: int | None) -> None:
        if cuda:
            install(self.root / "driver", {"libcuda.so.1": "plain"}, cuda)
        else:
            # A file that cannot load also hides a real driver.
            write(self.root / "driver/libcuda.so.1")

    def python(self, path: Path | str) -> None:
        script(self.bin / "python3", f': >"$HOME/asked"; echo "::/nowhere:{path}:"')

    def netloom(self, *arguments: str, library_path: Path | str = "/nowhere") -> str:
        environment = self.environment | {"LD_LIBRARY_PATH": f"{self.root}/driver:{library_path}"}
        done = subprocess.run([self.program, *arguments], env=environment, cwd=self.root, capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout + done.stderr

    def doctor(self, library_path: Path | str = "/nowhere") -> str:
        cuda = json.loads(self.netloom("doctor", "--json", library_path=library_path))["backends"][0]
        return "\n".join([cuda["reason"], cuda["cure"], *cuda["details"]])

    def test_wheels_of_either_cuda_are_found_with_their_versions(self) -> None:
        for cuda, runtime_wheel, cublas_wheel in [(13, "cu13", "cu13"), (12, "cuda_runtime", "cublas")]:
            shutil.rmtree(self.venv, ignore_errors=True)
            nvidia = wheels(self.venv, cuda)
            report = self.doctor()
            self.assertIn(f"CUDA runtime {cuda}.0, from {nvidia}/{runtime_wheel}/lib/libcudart.so.{cuda}.", report)
            self.assertIn(f"cuDNN 9.19.0, from {nvidia}/cudnn/lib/libcudnn.so.9.", report)
            self.assertIn(f"cuBLAS {cuda}.7.7, from {nvidia}/{cublas_wheel}/lib/libcublas.so.{cuda}.", report)
            self.assertIn("finds no GPU", report)
        self.assertFalse((self.root / "asked").exists())

    def test_without_a_home_nothing_is_loaded_from_the_temporary_folder(self) -> None:
        planted = self.root / "tmp/netloom/cuda-13.0.2-cudnn-9.19.0"
        planted.mkdir(parents=True)
        wheels(self.root / "staged").rename(planted / "nvidia")
        del self.environment["HOME"]
        self.environment["TMPDIR"] = str(self.root / "tmp")
        self.assertNotIn(str(planted), self.doctor())

    def test_places_are_tried_in_order(self) -> None:
        self.python(wheels(self.root / "python", version=90100).parent)
        self.assertIn("cuDNN 9.1.0", self.doctor())
        downloaded = self.root / ".cache/netloom/cuda-13.0.2-cudnn-9.1.5"
        downloaded.mkdir(parents=True)
        wheels(self.root / "staged", version=90105).rename(downloaded / "nvidia")
        self.assertIn("cuDNN 9.1.5", self.doctor())
        toolkit(self.root / "usr/local/cuda/lib64", version=90200)
        self.assertIn("cuDNN 9.2.0", self.doctor())
        cached = toolkit(self.root / "opt/cached", version=90300)
        write(self.root / "etc/ld.so.cache", f"glibc-ld.so.cache1.1\0\0/lib/libz.so.1\0{cached}/libcudnn.so.9\0")
        self.assertIn("cuDNN 9.3.0", self.doctor())
        self.environment["CONDA_PREFIX"] = str(toolkit(self.root / "conda/lib", version=90400).parent)
        self.assertIn("cuDNN 9.4.0", self.doctor())
        wheels(self.venv, version=90500)
        self.assertIn("cuDNN 9.5.0", self.doctor())
        self.assertIn("cuDNN 9.6.0", self.doctor(toolkit(self.root / "own", version=90600)))

    def test_only_the_build_tree_knows_its_toolkit(self) -> None:
        self.assertIn("The CUDA runtime could not be loaded: libcudart.so.", self.doctor())
        wheels(self.venv)
        self.driver(None)
        self.program = BUILD / "bin/netloom"
        report = self.doctor()
        self.assertIn("cuDNN 9.", report)
        self.assertNotIn(str(self.venv), report)

    def test_the_runtime_and_cublas_follow_cudnn(self) -> None:
        nvidia = wheels(self.venv, 12)
        report = self.doctor(runtime(self.root / "own", 13))
        self.assertIn(f"{nvidia}/cublas/lib/libcublas.so.12", report)
        self.assertNotIn(".so.13", report)

    def test_a_lone_cudnn_takes_the_rest_from_elsewhere(self) -> None:
        system = runtime(self.root / "usr/lib64")
        report = self.doctor(cudnn(self.root / "own"))
        self.assertIn(f"{self.root}/own/libcudnn.so.9", report)
        self.assertIn(f"{system}/libcublas.so.13", report)

    def test_libraries_that_the_driver_cannot_serve_are_passed_over(self) -> None:
        self.driver(12)
        wheels(self.venv, 13)
        self.python(wheels(self.root / "python", 12, version=91002).parent)
        self.assertIn("cuDNN 9.10.2", self.doctor())

    def test_a_driver_too_old_for_the_kernels_is_named(self) -> None:
        self.driver(11)
        wheels(self.venv, 12)
        self.assertIn("too old: it serves CUDA 11.0", self.doctor())

    def test_another_cudnn_supplies_no_part(self) -> None:
        wheels(self.venv)
        report = self.doctor(toolkit(self.root / "old", 11, version=90100))
        self.assertIn(f"cuDNN 9.19.0, from {self.venv}", report)
        self.assertIn("finds no GPU", report)

    def test_the_same_release_on_the_loaders_path_is_taken_whole(self) -> None:
        write(wheels(self.venv) / "cudnn/include/cudnn_version.h",
              "#define CUDNN_MAJOR 9\n#define CUDNN_MINOR 19\n#define CUDNN_PATCHLEVEL 0\n")
        twin = toolkit(self.root / "twin", 11)
        cudnn(twin)
        (twin / "libcudnn_graph.so.9.19.0").symlink_to("libcudnn_graph.so.9")
        report = self.doctor(twin)
        self.assertIn(f"cuDNN 9.19.0, from {twin}", report)
        self.assertNotIn("mixed", report)
        (twin / "libcudnn.so.9").unlink()
        self.assertIn(f"it would be mixed with {twin}/libcudnn_graph.so.9.19.0", self.doctor(twin))

    def test_a_cudnn_without_its_parts_is_not_called(self) -> None:
        for part in "graph", "ops", "cnn", "adv":
            (wheels(self.venv) / f"cudnn/lib/libcudnn_{part}.so.9").unlink()
            self.assertRegex(self.doctor(), f"cuDNN could not be loaded: .*libcudnn_{part}.so.9")

    def test_a_cudnn_for_another_cuda_is_named(self) -> None:
        wheels(self.venv, 11)
        self.assertIn("it is built for CUDA 11", self.doctor())

    def test_an_old_cudnn_is_named_only_if_there_is_no_other(self) -> None:
        old = install(self.root / "old", {"libcudnn.so.8": "plain"}, 12, 8907)
        self.assertIn("cuDNN 8.9.7 is the wrong version", self.doctor(old))
        wheels(self.venv)
        self.assertIn("cuDNN 9.19.0", self.doctor(old))

    def test_the_working_directory_is_never_searched(self) -> None:
        wheels(self.venv)
        self.environment["VIRTUAL_ENV"] = "venv"
        self.python("venv/lib/python3.12/site-packages")
        self.assertIn("libcudnn.so.9 was not found", self.doctor())

    def test_with_no_driver_only_doctor_searches(self) -> None:
        self.driver(None)
        self.python(wheels(self.root / "python").parent)
        self.netloom("new", "digits", "--out", "digits.netloom")
        self.assertIn("No NVIDIA driver found", self.netloom("train", "digits.netloom", "--steps", "1", "--out", "run"))
        self.assertFalse((self.root / "asked").exists())
        self.assertRegex(self.doctor(), "(?s)No NVIDIA driver found.*cuDNN 9.19.0.*cuBLAS 13")
