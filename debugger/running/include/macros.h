/* What habits.py puts in place of functions that a Linux judge lacks. They are macros, so that
   this file brings in no header, and no name that could clash with the program's. */
#define trickshot_gets(text) ({ \
    char *trickshot_start = (text), *trickshot_end = trickshot_start; int trickshot_next; \
    while ((trickshot_next = getchar()) != -1 && trickshot_next != '\n') \
        *trickshot_end++ = trickshot_next; \
    trickshot_next == -1 && trickshot_end == trickshot_start \
        ? (char *)0 : (*trickshot_end = 0, trickshot_start); })
#define trickshot_gets_s(text, ...) trickshot_gets(text)

/* In C++ these three may leave out the size, which then comes from the array. */
#define trickshot_second_or_third(second, ...) trickshot_last(second, ##__VA_ARGS__, second)
#define trickshot_last(second, third, ...) third
#define trickshot_strcpy_s(to, ...) strcpy(to, trickshot_second_or_third(__VA_ARGS__))
#define trickshot_strcat_s(to, ...) strcat(to, trickshot_second_or_third(__VA_ARGS__))
#ifdef __cplusplus
#define trickshot_sprintf_s(...) trickshot_print_into(__VA_ARGS__)
inline int trickshot_print_into(char *to, __SIZE_TYPE__ size, const char *format, ...) {
    __builtin_va_list values;
    __builtin_va_start(values, format);
    return __builtin_vsnprintf(to, size, format, values);
}
inline int trickshot_print_into(char *to, const char *format, ...) {
    __builtin_va_list values;
    __builtin_va_start(values, format);
    return __builtin_vsprintf(to, format, values);
}
#else
#define trickshot_sprintf_s(...) snprintf(__VA_ARGS__)
#endif

#define trickshot_itoa(number, text, base) ({ \
    int trickshot_number = (number), trickshot_base = (base), trickshot_digits = 1; \
    char *trickshot_start = (text), *trickshot_end = trickshot_start; \
    unsigned trickshot_rest = trickshot_number, trickshot_high; \
    if (trickshot_number < 0 && trickshot_base == 10) \
        *trickshot_end++ = '-', trickshot_rest = -trickshot_rest; \
    for (trickshot_high = trickshot_rest; trickshot_high /= trickshot_base;) trickshot_digits++; \
    for (trickshot_end[trickshot_digits] = 0; trickshot_digits--; trickshot_rest /= trickshot_base) \
        trickshot_end[trickshot_digits] = \
            "0123456789abcdefghijklmnopqrstuvwxyz"[trickshot_rest % trickshot_base]; \
    trickshot_start; })
#define trickshot__itoa trickshot_itoa

#define trickshot___max(a, b) ((a) > (b) ? (a) : (b))
#define trickshot___min(a, b) ((a) < (b) ? (a) : (b))
#define trickshot_ZeroMemory(start, size) __builtin_memset(start, 0, size)
#define trickshot__countof(array) (sizeof(array) / sizeof *(array))
#define trickshot_GetTickCount() 0
#define trickshot_freopen_s(file, path, mode, stream) (!(*(file) = freopen(path, mode, stream)))

/* Clang refuses these, and a judge's GCC only warns of them. */
#ifdef __clang__
#pragma clang diagnostic ignored "-Wregister"
#pragma clang diagnostic ignored "-Wc++11-narrowing"
#pragma clang diagnostic ignored "-Wreserved-user-defined-literal"
#pragma clang diagnostic warning "-Wconditional-uninitialized" /* GCC's -Wall has its like */
#endif

/* A judge's library has __gcd and __lg. Clang's libc++ lacks them, or takes only unsigned numbers.
   As templates, these give way to a program's own. */
#if defined(__cplusplus) && defined(__clang__)
#if __has_include(<__config>)
#pragma clang system_header
#if __cplusplus >= 201103L
#define trickshot_constexpr constexpr
#else
#define trickshot_constexpr
#endif
#define trickshot_gnu_functions(T) \
    template <class = void> trickshot_constexpr T __gcd(T a, T b) { \
        return b ? __gcd(b, (T)(a % b)) : a; } \
    template <class = void> trickshot_constexpr T __lg(T n) { return 63 - __builtin_clzll(n); }
namespace std {
trickshot_gnu_functions(int) trickshot_gnu_functions(unsigned)
trickshot_gnu_functions(long) trickshot_gnu_functions(unsigned long)
trickshot_gnu_functions(long long) trickshot_gnu_functions(unsigned long long)
}
#endif
#endif
