// Called as HUSTOJ's spj is, or without ANSWER, as QingdaoU's OnlineJudge does.
string whose;

void reject(const string& reason) {
    cerr << whose << reason << endl;
    exit(1);
}

int main(int argc, char** argv) {
    if (argc < 3) fail("usage: spj INPUT [ANSWER] OUTPUT");
    ifstream output(argv[argc > 3 ? 3 : 2]), answer(argv[2]);
    check(argv[1], output);
    whose = "ANSWER is wrong in ";  // so that files in another order never pass a wrong output
    if (argc > 3) check(argv[1], answer);
}
