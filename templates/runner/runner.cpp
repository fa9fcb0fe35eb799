// Loads a learner's library and calls it. The learner's own compiler builds this, once.
//
// Usage: runner LIBRARY PROGRESS-FILE (print | quiet)
// A request on standard input is a 64-bit count and so many doubles: for each call, a length and
// its arguments. The reply has the same form. What the learner prints goes to standard error.
// The progress file holds the number of the call in hand, so that it can be read after a crash.
#include <fcntl.h>
#include <unistd.h>

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <new>
#include <stdexcept>

#ifdef _WIN32
#include <windows.h>
#else
#include <dlfcn.h>
#include <sys/mman.h>
#endif

namespace {

using Entry = void (*)(const double*, int, void (*)(double));

struct Progress {
  int call;
  int thrown;  // 1: out of memory; 2: out of range; 3: anything else; 4: too large to load
};

#ifdef _WIN32
const char* const null_device = "NUL";
const int output_buffering = _IONBF;  // Windows cannot buffer by line

void* map_file(const char* name) {
  HANDLE file = CreateFileA(name, GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                            nullptr, OPEN_EXISTING, 0, nullptr);
  return MapViewOfFile(CreateFileMappingA(file, nullptr, PAGE_READWRITE, 0, 0, nullptr),
                       FILE_MAP_WRITE, 0, 0, 0);
}

Entry load(const char* library, bool& too_large) {
  SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);  // a crash must open no dialog
  SetUnhandledExceptionFilter(
      [](EXCEPTION_POINTERS*) -> LONG { return EXCEPTION_EXECUTE_HANDLER; });
  char path[MAX_PATH] = ".\\";
  std::strncat(path, library + 2, MAX_PATH - 3);
  HMODULE loaded = LoadLibraryA(path);
  const DWORD error = GetLastError();
  too_large = loaded == nullptr && (error == ERROR_NOT_ENOUGH_MEMORY ||
                                    error == ERROR_OUTOFMEMORY || error == ERROR_COMMITMENT_LIMIT);
  return reinterpret_cast<Entry>(GetProcAddress(loaded, "shmuplab_call"));
}

FILE* take_over(int stream, const char* mode) {
  const int copy = dup(stream);
  _setmode(copy, _O_BINARY);
  return fdopen(copy, mode);
}
#else
const char* const null_device = "/dev/null";
const int output_buffering = _IOLBF;

void* map_file(const char* name) {
  void* memory =
      mmap(nullptr, sizeof(Progress), PROT_READ | PROT_WRITE, MAP_SHARED, open(name, O_RDWR), 0);
  return memory == MAP_FAILED ? nullptr : memory;
}

Entry load(const char* library, bool& too_large) {
  void* loaded = dlopen(library, RTLD_NOW);
  if (loaded != nullptr) return reinterpret_cast<Entry>(dlsym(loaded, "shmuplab_call"));
  const char* cause = dlerror();
  too_large =
      std::strstr(cause, "to map ") != nullptr || std::strstr(cause, "cannot map ") != nullptr;
  if (!too_large) std::fputs(cause, stderr);
  return nullptr;
}

FILE* take_over(int stream, const char* mode) {
  return fdopen(dup(stream), mode);
}
#endif

struct Block {
  double* numbers = nullptr;
  std::uint64_t count = 0;
  std::uint64_t room = 0;

  void resize(std::uint64_t wanted) {
    count = wanted;
    if (count <= room) return;
    room = 2 * count;
    numbers = static_cast<double*>(std::realloc(numbers, room * sizeof(double)));
    if (numbers == nullptr) throw std::bad_alloc();
  }
};

const double longest_answer = 4096;  // far more than any right one
Block reply;
std::uint64_t answer_start = 0;

void put(double number) {
  if (reply.numbers[answer_start] == longest_answer) return;
  reply.resize(reply.count + 1);
  reply.numbers[reply.count - 1] = number;
  reply.numbers[answer_start] += 1;
}

void serve(Entry entry, FILE* requests, FILE* replies, volatile Progress& progress, bool quiet) {
  Block request;
  for (std::uint64_t count = 0; std::fread(&count, sizeof count, 1, requests) == 1;) {
    request.resize(count);
    if (std::fread(request.numbers, sizeof(double), count, requests) != count) return;
    reply.count = 0;
    int call = 0;
    for (std::uint64_t at = 0; at < count;
         at += 1 + static_cast<std::uint64_t>(request.numbers[at])) {
      progress.call = ++call;
      answer_start = reply.count;
      reply.resize(reply.count + 1);
      reply.numbers[answer_start] = 0;
      entry(request.numbers + at + 1, static_cast<int>(request.numbers[at]), put);
      if (!quiet) std::fflush(stdout);
    }
    std::fwrite(&reply.count, sizeof reply.count, 1, replies);
    std::fwrite(reply.numbers, sizeof(double), reply.count, replies);
    std::fflush(replies);
  }
}

}  // namespace

int main(int count, char** arguments) {
  if (count != 4) return 2;
  auto* progress = static_cast<volatile Progress*>(map_file(arguments[2]));
  FILE* requests = take_over(0, "rb");
  FILE* replies = take_over(1, "wb");
  const bool quiet = std::strcmp(arguments[3], "quiet") == 0;
  const int nothing = open(null_device, O_RDWR);
  dup2(nothing, 0);
  dup2(quiet ? nothing : 2, 1);
  std::setvbuf(stdout, nullptr, quiet ? _IOFBF : output_buffering, BUFSIZ);
  bool too_large = false;
  const Entry entry = load(arguments[1], too_large);
  if (too_large && progress != nullptr) progress->thrown = 4;
  if (entry == nullptr || progress == nullptr) return 2;
  try {
    serve(entry, requests, replies, *progress, quiet);
  } catch (const std::bad_alloc&) {
    progress->thrown = 1;
  } catch (const std::length_error&) {
    progress->thrown = 1;
  } catch (const std::out_of_range&) {
    progress->thrown = 2;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    progress->thrown = 3;
  } catch (...) {
    progress->thrown = 3;
  }
  std::fflush(stdout);
  std::_Exit(0);  // a learner's destructor must not keep it alive
}
