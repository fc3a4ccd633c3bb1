#!/usr/bin/env bats
# Doxygen's XML, Doxyfiles and tag files as input, against real Doxygen.
load common
load doxygen

# like_doxygen SETTING...: from the sources and from the XML, our DOT is Doxygen's.
like_doxygen() {
    rm -rf site ours
    doxyfile "$@"
    document_as_dot
    local version
    version=$("$DOXYGEN" --version)
    inclmap build site/xml --doxyfile Doxyfile --doxygen-version "${version%% *}" -T dot -o ours/xml
    same_dot ours/xml site/html
    [[ $* != *SHORT_NAMES* ]] || return 0
    inclmap build --doxyfile Doxyfile --doxygen-version "${version%% *}" -T dot -o ours/sources
    # Only Doxygen reads the briefs.
    find site/html ours/sources -name '*.dot' -exec sed -i 's/,tooltip=".*"\]/]/' {} +
    same_dot ours/sources site/html
}

follows_settings() {
    small_project
    local long
    long=$(printf 'Long_name%.0s' {1..11})
    source_file src/t.inc 'int t;'
    source_file "src/$long.h" '/** @file */' '#include "t.inc"' "#include \"it's~é x.h\""
    source_file "src/it's~é x.h" '/** @file */' '#include "b/dup.h"'
    like_doxygen
    like_doxygen EXTRACT_ALL=YES CASE_SENSE_NAMES=NO DOT_TRANSPARENT=YES INTERACTIVE_SVG=YES \
        'DOT_FONTNAME = DejaVu Sans' DOT_FONTSIZE=12 STRIP_FROM_PATH=src DOT_WRAP_THRESHOLD=17
    like_doxygen CREATE_SUBDIRS=YES CREATE_SUBDIRS_LEVEL=2 HTML_FILE_EXTENSION=.xhtml \
        HIDE_UNDOC_RELATIONS=NO DOT_GRAPH_MAX_NODES=5 ALLOW_UNICODE_NAMES=YES \
        'DOT_NODE_ATTR = "shape=plain,margin=0.1"' 'DOT_COMMON_ATTR = fontname=Courier'
    like_doxygen SHORT_NAMES=YES CREATE_SUBDIRS=YES CREATE_SUBDIRS_LEVEL=0 SOURCE_BROWSER=YES
    like_doxygen FULL_PATH_NAMES=NO INCLUDED_BY_GRAPH=NO VERBATIM_HEADERS=NO
}

@test "names and DOT follow Doxygen's settings" {
    follows_settings
}

@test "names and DOT follow the newer Doxygen's settings" {
    use_new_doxygen
    follows_settings
}

# bats test_tags=once
@test "names and DOT follow the settings of a Doxygen between the two" {
    use_middle_doxygen
    follows_settings
}

@test "the golden maps come out of Doxygen's XML" {
    need doxygen
    use_golden_fonts
    "$SHARED/tools/skeleton" "$SHARED/golden/includes.tsv" tree
    "$SHARED/tools/doxygen-graphs" tree dox
    mapfile -t roots < <(golden_roots)
    inclmap build dox/xml -o out -T map "${roots[@]}"
    same_as_golden out
    inclmap build dox/xml -o from-xml -T dot
    same_dot from-xml dox/html
    inclmap build "$SHARED/golden/includes.tsv" -o from-list -T dot
    same_dot from-list dox/html
}

@test "the XML alone gives names, links and tooltips, and so does its list" {
    small_project
    doxyfile CREATE_SUBDIRS=YES CREATE_SUBDIRS_LEVEL=1 HTML_FILE_EXTENSION=.xhtml
    document_as_dot
    inclmap build site/xml -T dot -o ours
    same_dot ours site/html
    inclmap list site/xml >list.tsv
    inclmap build list.tsv --doxyfile Doxyfile -T dot -o again
    same_dot again site/html
}

@test "files whose paths are stripped to the same stay apart" {
    source_file src/a/x.h '#include <a.h>'
    source_file src/b/x.h '#include <b.h>'
    doxyfile EXTRACT_ALL=YES 'STRIP_FROM_PATH = src/a src/b'
    document_as_dot
    inclmap build site/xml -T dot -o ours
    same_dot ours site/html
}

@test "tag files, listings and missing headers" {
    copy_case links-subdirs-tagfile
    run -0 inclmap build --doxyfile Doxyfile.add -T dot,map -o out
    [[ $output == *absent.h* ]]
    map=out/d4/d10/main_8c__incl.map
    # shellcheck disable=SC2016 # the dollars are Doxygen's
    [ "$(grep -o 'href="[^"]*"' $map | xargs)" = \
        'href=$d5/d47/own_8h.xhtml href=$da/d00/bare_8h_source.xhtml href=ext.tag$ext_8h.html' ]
    grep 'absent.h.*dashed' "${map%.map}.dot"
    run -0 inclmap build --doxyfile Doxyfile.add -T map --map-style html -o html
    grep -F 'href="../../extdocs/ext_8h.html"' -r html
}

@test "imports, conditions and missing headers look different from plain includes" {
    source_file main.cpp '#include <stdio.h>' '#include "absent.h"' 'import geo;' \
        '#ifdef _WIN32' '#include "win.h"' '#endif'
    source_file geo.cppm 'export module geo;'
    source_file win.h ''
    inclmap graph . --root main.cpp --all-branches >main.dot
    grep 'Node1 -> Node2 .*"solid"' main.dot
    grep 'label="stdio.h".*style="filled",' main.dot
    grep 'label="absent.h".*style="filled,dashed"' main.dot
    grep 'Node1 -> Node4 .*arrowhead="empty"' main.dot
    grep 'Node1 -> Node5 .*"dashed".*label=".*_WIN32' main.dot
    dot -Tsvg main.dot >/dev/null
}

@test "a Doxyfile's faults are named" {
    printf 'a.c\tb.h\n' >list.tsv
    refused() {
        run -1 inclmap graph list.tsv --root a.c --doxyfile Doxyfile
        # shellcheck disable=SC2053 # a pattern
        [[ $output == "inclmap: Doxyfile"$1 ]]
    }
    refused ': No such file or directory'
    printf '# one\n@INCLUDE = absent\n' >Doxyfile
    refused ":2: @INCLUDE: cannot find 'absent'"
    echo '@INCLUDE = Doxyfile' >Doxyfile
    refused ':1: *passes the limit of 10 levels*'
    echo 'DOT_GRAPH_MAX_NODES = many' >Doxyfile
    refused ": DOT_GRAPH_MAX_NODES must be a whole number from 2, not 'many'"
    echo 'INPUT = .' | iconv -t UTF-16 >Doxyfile
    refused ': *UTF-16*'
    echo 'int main;' >Doxyfile
    refused ': not a Doxyfile*'
    echo 'SHORT_NAMES = YES' >Doxyfile
    refused ': with SHORT_NAMES*'
    head -c 17M /dev/zero | tr '\0' '#' >Doxyfile
    refused ': larger than the limit of 16 MiB'
    printf 'TAGFILES = cut.tag\n' >Doxyfile
    printf '<tagfile>\n<compound kind="file">' >cut.tag
    run -1 inclmap list list.tsv --doxyfile Doxyfile
    [[ $output == *"/cut.tag:2: "* ]]
}

# xml_folder REFID PROLOG BRIEF
xml_folder() {
    source_file xml/index.xml "<doxygenindex><compound refid='$1' kind='file'/></doxygenindex>"
    source_file xml/a_8c.xml "$2" '<doxygen><compounddef><includes local="no">b.h</includes>' \
        "<briefdescription>$3</briefdescription>" '<location file="R&amp;D/a.c"/></compounddef></doxygen>'
}

@test "XML: no entity is loaded, no refid leaves the folder, and damage is named" {
    xml_folder a_8c '' $'Caf\xE9 <copy/>'
    run -0 inclmap list xml
    [ "${lines[0]}" = $'R&D/a.c\t\t\tpage=a_8c\ttooltip=Caf\xEF\xBF\xBD ©' ]

    echo private >secret
    xml_folder a_8c '<!DOCTYPE doxygen [<!ENTITY x SYSTEM "../secret">]>' '&x;'
    run -1 inclmap list xml
    [ "$output" = "inclmap: xml/a_8c.xml:1: has a DOCTYPE, which Doxygen never writes" ]

    for refid in ../xml/a_8c d/../../a_8c "$PWD/xml/a_8c"; do
        xml_folder "$refid" '' ''
        run -1 inclmap build xml -o out
        [[ $output == "inclmap: xml/index.xml:1: refid "*" does not name a file in this folder" ]]
    done

    xml_folder b_8c '' ''
    run -1 inclmap list xml
    [ "$output" = "inclmap: xml/b_8c.xml: No such file or directory" ]
    xml_folder a_8c '' ''
    truncate -s -20 xml/a_8c.xml
    run -1 inclmap list xml
    [[ $output == "inclmap: xml/a_8c.xml:4: "* ]]
    xml_folder a_8c '' "$(printf '<b>%.0s' {1..5000})"
    run -1 inclmap list xml
    [[ $output == "inclmap: xml/a_8c.xml:3: "* ]]
}
