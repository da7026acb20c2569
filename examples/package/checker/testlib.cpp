// Called as testlib's checkers are. Hydro reads the verdict from the line's first words.
bool is_jurys = false;

void reject(const string& reason) {
    if (is_jurys) fail("ANSWER is wrong in " + reason);
    cerr << "wrong answer " << reason << endl;
    exit(1);
}

int main(int argc, char** argv) {
    if (argc < 4) fail("usage: checker INPUT OUTPUT ANSWER");
    ifstream output(argv[2]), answer(argv[3]);
    check(argv[1], output);
    is_jurys = true;  // judged too, so that files in another order never pass a wrong output
    check(argv[1], answer);
    cerr << "ok every case is right" << endl;
}
