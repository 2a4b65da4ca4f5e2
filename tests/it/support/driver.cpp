// A stand-in for the CUDA driver, so that the CUDA back end and its failures run without a GPU.
//
// Device memory is host memory, kernels are the CPU back end's, and each stream is a thread. Tests
// steer it by the `standin_` functions.
#include <chrono>
#include <condition_variable>
#include <cstdlib>
#include <deque>
#include <functional>
#include <future>
#include <map>
#include <mutex>
#include <set>
#include <string>
#include <thread>
#include <vector>

#include <dlfcn.h>

#define BUILD standin
#define LIKE_CUDA
#include "entry/cpu.cpp"

namespace {

using Clock = std::chrono::steady_clock;
using Lock = std::unique_lock<std::mutex>;
using Mark = std::shared_future<Clock::time_point>;

constexpr int INVALID_VALUE = 1, OUT_OF_MEMORY = 2, NO_CONTEXT = 201, NO_GL_CONTEXT = 219,
              NOT_READY = 600, ILLEGAL_ADDRESS = 700;

struct Script {
    std::mutex mutex;
    // Options, and counts of calls and of live objects, by name.
    std::map<std::string, long> values = {{"devices", 1}, {"largest allocation", 1L << 40}};
    std::map<std::string, std::pair<int, long>> failures;
    std::set<void*> allocations;
    std::map<int, std::string> uuids;
};
Script& script = *new Script;
thread_local void* current_context = nullptr;

long add(const std::string& name, long amount) {
    Lock lock(script.mutex);
    return script.values[name] += amount;
}
long value(const std::string& name) { return add(name, 0); }

// Counts a call, and gives the code that it is to fail with. Error 700 lasts, as it does for real.
int enter(const char* name, bool needs_context) {
    const long calls = add(name, 1);
    Lock lock(script.mutex);
    if (needs_context && !current_context) return NO_CONTEXT;
    const auto failure = script.failures.find(name);
    if (failure != script.failures.end() && calls > failure->second.second) {
        script.values["lost"] |= failure->second.first == ILLEGAL_ADDRESS;
        return failure->second.first;
    }
    return needs_context && script.values["lost"] ? ILLEGAL_ADDRESS : 0;
}

class Stream {
  public:
    void push(std::function<void()> work) {
        Lock lock(mutex);
        queue.push_back(std::move(work));
        wake.notify_one();
    }
    Mark mark() {
        auto reached = std::make_shared<std::promise<Clock::time_point>>();
        Mark mark = reached->get_future();
        push([reached] { reached->set_value(Clock::now()); });
        return mark;
    }
    ~Stream() {
        push(nullptr);
        worker.join();
    }

  private:
    std::function<void()> pop() {
        Lock lock(mutex);
        wake.wait(lock, [this] { return !queue.empty(); });
        auto work = std::move(queue.front());
        queue.pop_front();
        return work;
    }
    std::mutex mutex;
    std::condition_variable wake;
    std::deque<std::function<void()>> queue;
    std::thread worker{[this] {
        while (auto work = pop()) work();
    }};
};

template <typename T>
int make(T** out, T* object) {
    add("objects", 1);
    *out = object;
    return 0;
}
template <typename T>
int destroy(T* object) {
    add("objects", -1);
    delete object;
    return 0;
}

int allocate(void** out, size_t bytes) {
    const long size = static_cast<long>(bytes);
    if (size > value("largest allocation") || size == value("refused size")) return OUT_OF_MEMORY;
    // Fresh memory is not zero on a device either.
    *out = memset(malloc(bytes), 0xcd, bytes);
    add("objects", 1);
    Lock lock(script.mutex);
    script.allocations.insert(*out);
    return 0;
}
int release(void* address) {
    add("objects", -1);
    Lock lock(script.mutex);
    if (script.allocations.erase(address)) free(address);
    return 0;
}

struct Function {
    void (*run)(const void* arguments, unsigned begin, unsigned end);
    // Of its signature, as the PTX declares that.
    size_t bytes;
    bool takes_table;
};

struct Module {
    std::string ptx;
    std::deque<Function> functions;
};

// CUDA_KERNEL_NODE_PARAMS_v1.
struct KernelNode {
    const Function* function;
    unsigned grid[3], block[3], shared_bytes;
    const char** arguments;
};

using Graph = std::vector<std::function<void()>>;

// A signature begins with its number of threads.
std::function<void()> work_of(const Function* function, unsigned launched, const char* arguments) {
    std::vector<unsigned long long> copy(function->bytes / 8);
    memcpy(copy.data(), arguments, function->bytes);
    return [copy, launched, run = function->run] {
        run(copy.data(), 0, std::min(static_cast<unsigned>(copy[0]), launched));
    };
}
std::function<void()> work_of(const KernelNode& node) {
    return work_of(node.function, node.grid[0] * node.block[0], *node.arguments);
}

}  // namespace

#define CALL(needs_context) \
    if (const int code = enter(__func__, needs_context)) return code

extern "C" {

// Makes a function return `code` once it has been called `after` more times. 0 mends it.
void standin_fail(const char* name, int code, long after) {
    after += value(name);
    Lock lock(script.mutex);
    if (code)
        script.failures[name] = {code, after};
    else
        script.failures.erase(name);
}
long standin_get(const char* name) { return value(name); }
void standin_set(const char* name, long to) { add(name, to - value(name)); }
void standin_set_uuid(int device, const char* uuid) { script.uuids[device].assign(uuid, 16); }

int cuGetErrorName(int code, const char** name) {
    static const std::map<int, const char*> names = {{46, "CUDA_ERROR_DEVICE_UNAVAILABLE"},
                                                     {100, "CUDA_ERROR_NO_DEVICE"},
                                                     {222, "CUDA_ERROR_UNSUPPORTED_PTX_VERSION"},
                                                     {304, "CUDA_ERROR_OPERATING_SYSTEM"},
                                                     {700, "CUDA_ERROR_ILLEGAL_ADDRESS"},
                                                     {801, "CUDA_ERROR_NOT_SUPPORTED"},
                                                     {999, "CUDA_ERROR_UNKNOWN"}};
    *name = names.count(code) ? names.at(code) : nullptr;
    return *name ? 0 : INVALID_VALUE;
}
int cuInit(unsigned) {
    CALL(false);
    return 0;
}
int cuDriverGetVersion(int* version) {
    CALL(false);
    *version = 12040;
    return 0;
}
int cuDeviceGetCount(int* count) {
    CALL(false);
    *count = static_cast<int>(value("devices"));
    return 0;
}
int cuDeviceGet(int* device, int ordinal) {
    CALL(false);
    *device = ordinal;
    return 0;
}
int cuDeviceGetName(char* name, int, int device) {
    CALL(false);
    strcpy(name, ("Stand-in GPU " + std::to_string(device)).c_str());
    return 0;
}
int cuDeviceGetUuid_v2(char* uuid, int device) {
    CALL(false);
    script.uuids.emplace(device, std::string(16, 'x')).first->second.copy(uuid, 16);
    return 0;
}
int cuDeviceGetAttribute(int* out, int attribute, int) {
    CALL(false);
    // Multiprocessors, and the compute capability.
    *out = attribute == 16 ? 20 : attribute == 75 ? 8 : attribute == 76 ? 6 : 0;
    return 0;
}
int cuDeviceTotalMem_v2(size_t* bytes, int) {
    CALL(false);
    *bytes = 1UL << 32;
    return 0;
}
int cuDevicePrimaryCtxRetain(void** context, int) {
    CALL(false);
    return make<void>(context, &script);
}
int cuDevicePrimaryCtxRelease_v2(int) {
    add("objects", -1);
    return 0;
}
int cuCtxSetCurrent(void* context) {
    current_context = context;
    return 0;
}

int cuLibraryLoadData(Module** module, const char* ptx, void*, void*, unsigned, void*, void*,
                      unsigned) {
    CALL(true);
    while (value("holds modules")) std::this_thread::sleep_for(std::chrono::milliseconds(1));
    if (value("refuses tables") && strstr(ptx, "(.param .u64")) return OUT_OF_MEMORY;
    return make(module, new Module{ptx, {}});
}
int cuLibraryUnload(Module* module) { return destroy(module); }
int cuKernelGetFunction(const Function** function, const Function* kernel) {
    CALL(true);
    *function = kernel;
    return 0;
}
int cuLibraryGetKernel(const Function** function, Module* module, const char* name) {
    CALL(true);
    const std::string kernel = name, entry = ".entry " + kernel + "(";
    const std::string symbol = "bevy_cuda_particles_standin_" + kernel.substr(0, kernel.rfind('_'));
    const size_t place = module->ptx.find(entry);
    void* run = dlsym(RTLD_DEFAULT, symbol.c_str());
    if (place == std::string::npos || !run) return INVALID_VALUE;
    const bool takes_table = module->ptx.compare(place + entry.size(), 11, ".param .u64") == 0;
    const std::string before_size = takes_table ? "%args, %row, " : "[";
    const size_t size = module->ptx.find(before_size, place) + before_size.size();
    const size_t bytes = std::stoul(module->ptx.substr(size, 8));
    module->functions.push_back(
        {reinterpret_cast<decltype(Function::run)>(run), bytes, takes_table});
    *function = &module->functions.back();
    return 0;
}
int cuLaunchKernel(const Function* function, unsigned blocks, unsigned rows, unsigned,
                   unsigned block, unsigned, unsigned, unsigned, Stream* stream,
                   const char** arguments, void**) {
    CALL(true);
    if (!blocks || !rows) return INVALID_VALUE;
    if (!function->takes_table) {
        stream->push(work_of(function, blocks * block, *arguments));
        return 0;
    }
    add("table rows", rows);
    stream->push([=, table = *reinterpret_cast<const char* const*>(*arguments)] {
        for (unsigned row = 0; row < rows; ++row)
            work_of(function, blocks * block, table + row * function->bytes)();
    });
    return 0;
}

// Only chains are supported. A node's handle is its place plus 1.
int cuGraphCreate(Graph** graph, unsigned) {
    CALL(true);
    return make(graph, new Graph);
}
int cuGraphAddKernelNode(size_t* node, Graph* graph, const size_t* before, size_t count,
                         const KernelNode* described) {
    CALL(true);
    if (!described->grid[0] || (count ? *before : 0) != graph->size()) return INVALID_VALUE;
    graph->push_back(work_of(*described));
    *node = graph->size();
    return 0;
}
int cuGraphInstantiateWithFlags(Graph** executable, Graph* graph, unsigned long long) {
    CALL(true);
    return make(executable, new Graph(*graph));
}
int cuGraphExecKernelNodeSetParams(Graph* executable, size_t node, const KernelNode* described) {
    CALL(true);
    executable->at(node - 1) = work_of(*described);
    return 0;
}
// It fails when single launches do.
int cuGraphLaunch(Graph* executable, Stream* stream) {
    CALL(true);
    if (const int code = enter("cuLaunchKernel", true)) return code;
    for (const auto& work : *executable) stream->push(work);
    return 0;
}
int cuGraphExecDestroy(Graph* executable) { return destroy(executable); }
int cuGraphDestroy(Graph* graph) { return destroy(graph); }

int cuStreamCreate(Stream** stream, unsigned) {
    CALL(true);
    return make(stream, new Stream);
}
int cuStreamDestroy_v2(Stream* stream) { return destroy(stream); }
int cuStreamSynchronize(Stream* stream) {
    stream->mark().wait();
    CALL(true);
    return 0;
}
int cuStreamQuery(Stream*) {
    CALL(true);
    return NOT_READY;
}
int cuStreamWaitEvent(Stream* stream, Mark* event, unsigned) {
    CALL(true);
    if (event->valid()) stream->push([mark = *event] { mark.wait(); });
    return 0;
}
int cuEventCreate(Mark** event, unsigned) {
    CALL(true);
    return make(event, new Mark);
}
int cuEventDestroy_v2(Mark* event) { return destroy(event); }
int cuEventRecord(Mark* event, Stream* stream) {
    CALL(true);
    *event = stream->mark();
    return 0;
}
int cuEventSynchronize(Mark* event) {
    CALL(true);
    if (event->valid()) event->wait();
    return 0;
}
int cuEventQuery(Mark* event) {
    CALL(true);
    return event->valid() && event->wait_for(Clock::duration(0)) != std::future_status::ready
               ? NOT_READY
               : 0;
}
int cuEventElapsedTime(float* ms, Mark* start, Mark* stop) {
    CALL(true);
    *ms = std::chrono::duration<float, std::milli>(stop->get() - start->get()).count();
    *ms += static_cast<float>(value("extra step ms"));
    return 0;
}

int cuMemAlloc_v2(void** out, size_t bytes) {
    CALL(true);
    return allocate(out, bytes);
}
int cuMemAllocHost_v2(void** out, size_t bytes) {
    CALL(true);
    return allocate(out, bytes);
}
int cuMemFree_v2(void* address) { return release(address); }
int cuMemFreeHost(void* address) { return release(address); }
int cuMemsetD8Async(void* to, unsigned char byte, size_t bytes, Stream* stream) {
    CALL(true);
    stream->push([=] { memset(to, byte, bytes); });
    return 0;
}
int cuMemcpyHtoDAsync_v2(char* to, const char* from, size_t bytes, Stream* stream) {
    CALL(true);
    stream->push([to, staged = std::string(from, bytes)] { staged.copy(to, staged.size()); });
    return 0;
}
// A slowed copy stops halfway, so that a reader who does not wait sees two frames at once.
int cuMemcpyAsync(char* to, const char* from, size_t bytes, Stream* stream) {
    CALL(true);
    stream->push([=, pause = std::chrono::milliseconds(bytes > 256 ? value("copy ms") : 0)] {
        const size_t half = bytes / 32 * 16;
        memcpy(to, from, half);
        std::this_thread::sleep_for(pause);
        memcpy(to + half, from + half, bytes - half);
    });
    return 0;
}
}

#include "driver_sharing.h"
