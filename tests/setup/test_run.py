"""What `run` decides, with stand-ins for the driver, the toolkit, pip and the build tools."""

import os
import shutil
import signal
import subprocess
import time
from pathlib import Path

from machine import SOURCES, MachineTest, script, write

REAL_TOOLS = """awk bash cat cksum cut dirname env flock grep head mkdir mv nproc realpath rm sed sleep sort stat tail
    touch tr cp""".split()
NVCC = """[[ $1 == --version ]] && echo "Cuda compilation tools, release {release}, V{release}.1" && exit
echo trial >>"$HOME/trials"
[[ "$*" == *"{accepts}"* ]] || {{ echo "error: unsupported GNU version"; exit 1; }}"""
PYTHON = """[[ $3 == --version ]] && exit
echo "$*" >>"$HOME/downloads"
target=$5
mkdir -p "$target/nvidia/cu13/bin"
"""
PIP_WORKS = 'cp -r "$HOME/index/nvidia" "$target"'
PIP_HANGS = 'echo $$ >"$HOME/pip.new"; mv "$HOME/pip.new" "$HOME/pip"; exec sleep 60'


class RunTest(MachineTest):
    def setUp(self) -> None:
        super().setUp()
        self.checkout = self.root / "checkout"
        shutil.copytree(SOURCES / "gpu/setup", self.checkout / "gpu/setup")
        shutil.copy(SOURCES / "run", self.checkout)
        self.cache = self.root / ".cache/netloom"
        for tool in REAL_TOOLS:
            (self.bin / tool).symlink_to(str(shutil.which(tool)))
        script(self.bin / "dpkg-query", 'printf "installed %s\\n" "${@:3}"')
        script(self.bin / "cmake", 'echo "${3#*=}" >>"$HOME/configured"; touch build/build.ninja')
        script(self.bin / "ninja", 'echo "$5" >>"$HOME/built"')
        script(self.bin / "getconf", "echo glibc 2.41")
        script(self.bin / "g++", "")
        self.free_space(50000)
        self.pip(PIP_WORKS)
        self.toolkit(self.root / "index/nvidia/cu13", cudnn=None)
        self.cudnn(self.root / "index/nvidia/cudnn", 9)

    def free_space(self, mib: int) -> None:
        script(self.bin / "df", f"echo heading; echo disk 0 0 {mib}")

    def pip(self, body: str) -> None:
        script(self.bin / "python3", PYTHON + body)

    def driver(self, version: str, capability: str = "8.6") -> None:
        script(self.bin / "nvidia-smi", f"[[ $1 == *driver_version ]] && echo {version} || echo {capability}")

    def cudnn(self, home: Path, major: int) -> None:
        write(home / "include/cudnn_version.h", f"#define CUDNN_MAJOR {major}\n")
        write(home / f"lib/libcudnn.so.{major}")

    def toolkit(self, home: Path | None = None, cuda: int = 13, cudnn: int | None = 9, accepts: str = "") -> Path:
        home = home or self.root / "usr/local/cuda"
        script(home / "bin/nvcc", NVCC.format(release=f"{cuda}.0", accepts=accepts))
        for name in ["include/cublas_v2.h", f"lib/libcudart.so.{cuda}", f"lib/libcublas.so.{cuda}"]:
            write(home / name)
        if cudnn:
            self.cudnn(home, cudnn)
        return home

    def start(self, command: str = "build", **settings: str) -> subprocess.Popen[str]:
        return subprocess.Popen([self.checkout / "run", command], env=self.environment | settings, text=True,
                                stdout=subprocess.PIPE, stderr=subprocess.PIPE, start_new_session=True,
                                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))

    def finish(self, process: subprocess.Popen[str], status: int = 0) -> list[str]:
        output, messages = process.communicate(timeout=50)
        self.assertEqual((process.returncode, output), (status, ""), messages)
        return messages.splitlines()

    def build(self, **settings: str) -> list[str]:
        return self.finish(self.start(**settings))

    def log(self, name: str) -> list[str]:
        return (self.root / name).read_text().splitlines() if (self.root / name).exists() else []

    def chosen(self) -> list[str]:
        return self.log("configured")[-1].split(";")

    def assert_uses_wheels(self) -> None:
        self.assertRegex(self.chosen()[0], f"^{self.cache}/cuda-[0-9.]+-cudnn-[0-9.]+/nvidia/cu13/bin/nvcc$")

    def assert_cpu_build(self, lines: list[str], *parts: str) -> None:
        lines = [line for line in lines if "so downloading" not in line]
        self.assertEqual(len(lines), 1, lines)
        for part in ["the GPU plug-in is not built", *parts]:
            self.assertIn(part, lines[0])
        self.assertEqual(self.chosen(), ["none"])
        self.assertIn("programs", self.log("built"))

    def assert_next_run_recovers(self) -> None:
        self.pip(PIP_WORKS)
        self.build()
        self.assert_uses_wheels()
        self.assertEqual(len([path for path in self.cache.iterdir() if path.is_dir()]), 1)

    def start_download(self) -> subprocess.Popen[str]:
        self.driver("580.65.06")
        self.pip(PIP_HANGS)
        (self.root / "pip").unlink(missing_ok=True)
        process = self.start()
        while not (self.root / "pip").exists():
            self.assertIsNone(process.poll())
            time.sleep(0.02)
        return process

    def test_with_no_driver_nothing_is_downloaded(self) -> None:
        self.assertEqual(self.build(), [])
        self.assertEqual(self.chosen(), ["none", "there is no NVIDIA driver, and no CUDA toolkit was found"])
        self.assertEqual(self.log("downloads"), [])

    def test_a_bare_driver_gets_the_wheels_once(self) -> None:
        self.driver("580.65.06")
        (line,) = self.build()
        self.assertRegex(line, f"downloading NVIDIA's wheels of CUDA 13.0.2 and cuDNN 9.*0.9 GiB.*{self.cache}")
        self.assert_uses_wheels()
        self.assertRegex(self.chosen()[5], "/nvidia/cudnn/lib$")
        configured = self.log("configured")
        self.assertEqual(self.build(), [])
        self.assertEqual(self.log("configured"), configured)
        self.assertEqual(len(self.log("trials")), 1)
        (download,) = self.log("downloads")
        self.assertRegex(download, r"cuda-toolkit\[.*nvvm.*\]==13.0.2 nvidia-cudnn-cu13==9")

    def test_a_new_c_library_gets_a_newer_nvcc(self) -> None:
        script(self.bin / "getconf", "echo glibc 2.42")
        self.build(NETLOOM_CUDA="wheels")
        self.assertIn("==13.2.2 ", self.log("downloads")[0])

    def test_damaged_wheels_are_installed_again(self) -> None:
        self.build(NETLOOM_CUDA="wheels")
        (Path(self.chosen()[5]) / "libcudnn.so.9").unlink()
        self.build(NETLOOM_CUDA="wheels")
        self.assertEqual(len(self.log("downloads")), 2)
        self.assert_uses_wheels()

    def test_a_toolkit_is_used_as_it_is(self) -> None:
        self.driver("550.163.01")
        for cuda in (12, 13):
            home = self.toolkit(self.root / f"opt/cuda{cuda}", cuda)
            self.assertEqual(self.build(CUDA_HOME=str(home)), [])
            self.assertEqual(self.chosen(), [f"{home}/bin/nvcc", f"{self.bin}/g++", *[f"{home}/include"] * 2,
                                             *[f"{home}/lib"] * 2])
        self.assertEqual(self.log("downloads"), [])

    def test_a_toolkit_takes_cudnn_from_the_active_environment(self) -> None:
        self.toolkit(cuda=12, cudnn=8)
        wheel = self.root / "venv/lib/python3.13/site-packages/nvidia/cudnn"
        self.cudnn(wheel, 9)
        self.build(VIRTUAL_ENV=str(self.root / "venv"))
        self.assertEqual(self.chosen()[3::2], [f"{wheel}/include", f"{wheel}/lib"])

    def test_a_toolkit_that_will_not_do_is_named_and_passed_over(self) -> None:
        self.driver("580.65.06")
        for cuda, cudnn, lack in [(11, 9, "not from CUDA 12 or 13"), (12, None, "no cuDNN 9"), (12, 8, "version 8")]:
            for folder in (self.root / "usr", self.cache):
                shutil.rmtree(folder, ignore_errors=True)
            self.toolkit(cuda=cuda, cudnn=cudnn)
            self.assertRegex(self.build()[0], f"{lack}.*so downloading")
            self.assert_uses_wheels()

    def test_a_driver_or_toolkit_that_comes_later_is_noticed(self) -> None:
        self.build()
        write(self.root / "proc/driver/nvidia/version",
              "NVRM version: NVIDIA UNIX Open Kernel Module for x86_64  580.65.06  Release Build\n")
        self.build()
        self.assert_uses_wheels()
        home = self.toolkit()
        self.build()
        self.assertEqual(self.chosen()[0], f"{home}/bin/nvcc")

    def test_an_old_driver_gets_both_cures_and_no_download(self) -> None:
        write(self.root / "sys/module/nvidia/version", "550.163.01\n")
        for choice in ("", "wheels"):
            self.assert_cpu_build(self.build(NETLOOM_CUDA=choice), "driver 580 or newer, not 550.163.01",
                                  "Update the driver", "CUDA 12 toolkit and cuDNN 9")
        self.assertEqual(self.log("downloads"), [])

    def test_an_old_card_gets_no_download(self) -> None:
        self.driver("580.65.06", capability="6.1")
        self.assert_cpu_build(self.build(), "7.5", "not 6.1")
        self.assertEqual(self.log("downloads"), [])

    def test_nvidia_smi_that_fails_is_no_driver(self) -> None:
        script(self.bin / "nvidia-smi", "echo Failed to initialize NVML; exit 9")
        self.build()
        self.assertIn("no NVIDIA driver", self.chosen()[1])

    def test_the_setting_overrides(self) -> None:
        self.driver("580.65.06")
        self.assert_cpu_build(self.build(NETLOOM_CUDA="system"), "no CUDA toolkit")
        self.toolkit()
        self.build(NETLOOM_CUDA="off")
        self.assertEqual(self.chosen(), ["none", "NETLOOM_CUDA is off"])
        self.assertEqual(self.log("downloads"), [])
        self.build(NETLOOM_CUDA="wheels")
        self.assert_uses_wheels()
        self.assertEqual(self.finish(self.start(NETLOOM_CUDA="yes"), 2),
                         ["netloom: NETLOOM_CUDA takes system, wheels or off, not yes"])

    def test_nvcc_that_refuses_the_compiler_leaves_a_cpu_build(self) -> None:
        self.driver("550.163.01")
        self.toolkit(cuda=12, accepts="g++-13")
        for _ in range(2):
            self.assert_cpu_build(self.build(), f"nvcc cannot compile with {self.bin}/g++ (see ")
        self.assertEqual(len(self.log("trials")), 1)
        older = script(self.bin / "g++-13", "")
        self.assertEqual(self.build(), [])
        self.assertEqual(self.chosen()[1], str(older))

    def test_cuda_12_is_read_as_system_headers_so_that_a_new_c_library_will_do(self) -> None:
        self.driver("550.163.01")
        home = self.toolkit(cuda=12, accepts=f"-isystem {self.root}/usr/local/cuda/include")
        self.assertEqual(self.build(), [])
        self.assertEqual(self.chosen()[0], f"{home}/bin/nvcc")

    def test_the_headers_of_a_distributions_toolkit_keep_their_place(self) -> None:
        home = self.toolkit(self.root / "usr", cuda=12, accepts=f"-I {self.root}/usr/include")
        self.assertEqual(self.build(CUDA_HOME=str(home)), [])
        self.assertEqual(self.chosen()[0], f"{home}/bin/nvcc")

    def test_failed_downloads_leave_a_cpu_build(self) -> None:
        self.driver("580.65.06")
        for pip, reason in [("echo 'NewConnectionError: no route' >&2; exit 1", "index cannot be reached"),
                            ("echo '[Errno 28] No space left on device' >&2; exit 1", "the disk is full"),
                            ("kill -KILL $$", "pip failed"), ("exit 0", "pip failed")]:
            self.pip(pip)
            self.assert_cpu_build(self.build(), reason, "the next ./run tries again")
            self.assertFalse(any(path.is_dir() for path in self.cache.iterdir()))
        self.assert_next_run_recovers()

    def test_too_little_room_is_seen_beforehand(self) -> None:
        self.driver("580.65.06")
        self.free_space(900)
        self.assert_cpu_build(self.build(), "2600 MiB", "900 free")
        self.assertEqual(self.log("downloads"), [])

    def test_a_cache_that_cannot_be_written_leaves_a_cpu_build(self) -> None:
        write(self.root / ".cache")
        self.assert_cpu_build(self.build(NETLOOM_CUDA="wheels"), "cannot be written")

    def test_missing_pip_leaves_a_cpu_build(self) -> None:
        (self.bin / "python3").unlink()
        self.assert_cpu_build(self.build(NETLOOM_CUDA="wheels"), "pip is missing")

    def test_an_interruption_stops_pip_and_leaves_a_cpu_build(self) -> None:
        for send, number in [(os.killpg, signal.SIGINT), (os.kill, signal.SIGTERM)]:
            process = self.start_download()
            send(process.pid, number)
            self.assert_cpu_build(self.finish(process, 130), "interrupted")
            self.assertFalse(Path("/proc", self.log("pip")[0]).exists())
            self.assertFalse(any(path.is_dir() for path in self.cache.iterdir()))
        self.assert_next_run_recovers()

    def test_what_a_killed_run_leaves_is_not_used(self) -> None:
        process = self.start_download()
        os.killpg(process.pid, signal.SIGKILL)
        self.finish(process, -signal.SIGKILL)
        self.assertEqual(self.log("built"), ["programs"])
        self.assert_next_run_recovers()

    def test_two_runs_share_one_download(self) -> None:
        self.pip(f"sleep 1; {PIP_WORKS}")
        for process in [self.start(NETLOOM_CUDA="wheels") for _ in range(2)]:
            self.finish(process)
        self.assertEqual(len(self.log("downloads")), 1)
        self.assert_uses_wheels()

    def test_a_bundle_needs_no_driver_but_does_need_the_plugin(self) -> None:
        self.pip("exit 1")
        self.assertIn("a bundle needs the GPU plug-in", self.finish(self.start("bundle"), 1)[-1])
        self.assertEqual(len(self.log("downloads")), 1)
