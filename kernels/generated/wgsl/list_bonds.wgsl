@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(1) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(2) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(5) var<storage, read> state_: array<vec4u>;
@group(0) @binding(23) var<storage, read> point_: array<vec4u>;
@group(0) @binding(24) var<storage, read_write> bonds_: array<u32>;
@group(0) @binding(25) var<storage, read_write> bond_state_: array<vec4u>;
@group(0) @binding(26) var<storage, read_write> bond_flags_: array<atomic<u32>>;
fn rotate_in(high: u32, low: u32, count: u32) -> u32 {
	return (high << (count & 31u)) | ((low >> 1u) >> (~count & 31u));
}
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	let v1 = signature_[0u].x;
	let v2 = ((v1 + 4294967295u) >> 7u);
	var v3 = u32();
	var v4 = true;
	if ((signature_[0u].y & 1u) != 0u) {
		v3 = (v2 - block);
		v4 = false;
	}
	var v5 = v3;
	if v4 {
		v5 = block;
	}
	let v6 = ((v5 << 7u) + lane);
	if ((v5 <= v2) & (v6 < v1)) {
		let v7 = signature_[2u].z;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[13u].x;
			let v10 = v9 * 4u + v6;
			let v11 = u32(atomicLoad(&bond_flags_[v10]));
			if ((v11 & 1u) != 0u) {
				let v12 = signature_[12u].x;
				let v13 = signature_[2u].x;
				let v14 = v12 + u32(i32((v6 << 4u)) >> 4u);
				let v15 = (v13 << 2u);
				let v16 = bonds_[v14 * 4u];
				let v17 = bonds_[v14 * 4u + 1u];
				let v18 = bonds_[v14 * 4u + 2u];
				let v19 = bonds_[v14 * 4u + 3u];
				let v20 = v14 + u32(i32((v13 << 5u)) >> 4u);
				let v21 = bonds_[v20 * 4u];
				let v22 = bitcast<f32>(v21);
				let v23 = bonds_[v20 * 4u + 1u];
				let v24 = bitcast<f32>(v23);
				let v25 = bonds_[v20 * 4u + 2u];
				let v26 = bitcast<f32>(v25);
				let v27 = bonds_[v20 * 4u + 3u];
				let v28 = bitcast<f32>(v27);
				let v29 = v14 + u32(i32(v15) >> 2u);
				let v30 = bonds_[v29 * 4u];
				let v31 = bonds_[v29 * 4u + 1u];
				let v32 = bonds_[v29 * 4u + 2u];
				let v33 = bonds_[v29 * 4u + 3u];
				let v34 = v14 + u32(i32((v13 * 48u)) >> 4u);
				let v35 = bonds_[v34 * 4u];
				let v36 = bitcast<f32>(v35);
				let v37 = bonds_[v34 * 4u + 1u];
				let v38 = bitcast<f32>(v37);
				let v39 = bonds_[v34 * 4u + 2u];
				let v40 = bitcast<f32>(v39);
				let v41 = bonds_[v34 * 4u + 3u];
				let v42 = bitcast<f32>(v41);
				let v43 = (v22 == 0f);
				var v44 = 0u;
				if (!v43) {
					let v45 = v9 * 4u + v16;
					let v46 = u32(atomicLoad(&bond_flags_[v45]));
					v44 = v46;
				}
				let v47 = (v44 | v11);
				let v48 = (((v44 & 1u) != 0u) & ((v47 & 2u) == 0u));
				if (!(v43 | v48)) {
					bonds_[v14 * 4u] = v6;
					bonds_[v20 * 4u] = 0u;
				}
				if (((v22 < 0f) & ((v47 & 4u) != 0u)) & v48) {
					bonds_[v20 * 4u] = bitcast<u32>((-v22));
				}
				let v49 = select(4294967295u, v16, v48);
				let v50 = u32(v48);
				let v51 = (v24 == 0f);
				var v52 = 0u;
				if (!v51) {
					let v53 = v9 * 4u + v17;
					let v54 = u32(atomicLoad(&bond_flags_[v53]));
					v52 = v54;
				}
				let v55 = (v52 | v11);
				let v56 = (((v52 & 1u) != 0u) & ((v55 & 2u) == 0u));
				if (!(v51 | v56)) {
					bonds_[v14 * 4u + 1u] = v6;
					bonds_[v20 * 4u + 1u] = 0u;
				}
				if (((v24 < 0f) & ((v55 & 4u) != 0u)) & v56) {
					bonds_[v20 * 4u + 1u] = bitcast<u32>((-v24));
				}
				let v57 = select(4294967295u, v17, v56);
				let v58 = (select(0u, 2u, v56) | v50);
				let v59 = (v26 == 0f);
				var v60 = 0u;
				if (!v59) {
					let v61 = v9 * 4u + v18;
					let v62 = u32(atomicLoad(&bond_flags_[v61]));
					v60 = v62;
				}
				let v63 = (v60 | v11);
				let v64 = (((v60 & 1u) != 0u) & ((v63 & 2u) == 0u));
				if (!(v59 | v64)) {
					bonds_[v14 * 4u + 2u] = v6;
					bonds_[v20 * 4u + 2u] = 0u;
				}
				if (((v26 < 0f) & ((v63 & 4u) != 0u)) & v64) {
					bonds_[v20 * 4u + 2u] = bitcast<u32>((-v26));
				}
				let v65 = select(4294967295u, v18, v64);
				let v66 = (v58 | select(0u, 4u, v64));
				let v67 = (v28 == 0f);
				var v68 = 0u;
				if (!v67) {
					let v69 = v9 * 4u + v19;
					let v70 = u32(atomicLoad(&bond_flags_[v69]));
					v68 = v70;
				}
				let v71 = (v68 | v11);
				let v72 = (((v68 & 1u) != 0u) & ((v71 & 2u) == 0u));
				if (!(v67 | v72)) {
					bonds_[v14 * 4u + 3u] = v6;
					bonds_[v20 * 4u + 3u] = 0u;
				}
				if (((v28 < 0f) & ((v71 & 4u) != 0u)) & v72) {
					bonds_[v20 * 4u + 3u] = bitcast<u32>((-v28));
				}
				let v73 = select(4294967295u, v19, v72);
				let v74 = (v66 | select(0u, 8u, v72));
				let v75 = (v36 == 0f);
				var v76 = 0u;
				if (!v75) {
					let v77 = v9 * 4u + v30;
					let v78 = u32(atomicLoad(&bond_flags_[v77]));
					v76 = v78;
				}
				let v79 = (v76 | v11);
				let v80 = (((v76 & 1u) != 0u) & ((v79 & 2u) == 0u));
				if (!(v75 | v80)) {
					bonds_[v29 * 4u] = v6;
					bonds_[v34 * 4u] = 0u;
				}
				if (((v36 < 0f) & ((v79 & 4u) != 0u)) & v80) {
					bonds_[v34 * 4u] = bitcast<u32>((-v36));
				}
				let v81 = select(4294967295u, v30, v80);
				let v82 = (v74 | select(0u, 16u, v80));
				let v83 = (v38 == 0f);
				var v84 = 0u;
				if (!v83) {
					let v85 = v9 * 4u + v31;
					let v86 = u32(atomicLoad(&bond_flags_[v85]));
					v84 = v86;
				}
				let v87 = (v84 | v11);
				let v88 = (((v84 & 1u) != 0u) & ((v87 & 2u) == 0u));
				if (!(v83 | v88)) {
					bonds_[v29 * 4u + 1u] = v6;
					bonds_[v34 * 4u + 1u] = 0u;
				}
				if (((v38 < 0f) & ((v87 & 4u) != 0u)) & v88) {
					bonds_[v34 * 4u + 1u] = bitcast<u32>((-v38));
				}
				let v89 = select(4294967295u, v31, v88);
				let v90 = (v82 | select(0u, 32u, v88));
				let v91 = (v40 == 0f);
				var v92 = 0u;
				if (!v91) {
					let v93 = v9 * 4u + v32;
					let v94 = u32(atomicLoad(&bond_flags_[v93]));
					v92 = v94;
				}
				let v95 = (v92 | v11);
				let v96 = (((v92 & 1u) != 0u) & ((v95 & 2u) == 0u));
				if (!(v91 | v96)) {
					bonds_[v29 * 4u + 2u] = v6;
					bonds_[v34 * 4u + 2u] = 0u;
				}
				if (((v40 < 0f) & ((v95 & 4u) != 0u)) & v96) {
					bonds_[v34 * 4u + 2u] = bitcast<u32>((-v40));
				}
				let v97 = select(4294967295u, v32, v96);
				let v98 = (v90 | select(0u, 64u, v96));
				let v99 = (v42 == 0f);
				var v100 = 0u;
				if (!v99) {
					let v101 = v9 * 4u + v33;
					let v102 = u32(atomicLoad(&bond_flags_[v101]));
					v100 = v102;
				}
				let v103 = (v100 | v11);
				let v104 = (((v100 & 1u) != 0u) & ((v103 & 2u) == 0u));
				if (!(v99 | v104)) {
					bonds_[v29 * 4u + 3u] = v6;
					bonds_[v34 * 4u + 3u] = 0u;
				}
				if (((v42 < 0f) & ((v103 & 4u) != 0u)) & v104) {
					bonds_[v34 * 4u + 3u] = bitcast<u32>((-v42));
				}
				let v105 = select(4294967295u, v33, v104);
				let v106 = (v98 | select(0u, 128u, v104));
				let v107 = v14 + u32(i32((v13 * 96u)) >> 4u);
				let v108 = bonds_[v107 * 4u];
				let v109 = bonds_[v107 * 4u + 1u];
				let v110 = bonds_[v107 * 4u + 2u];
				let v111 = bonds_[v107 * 4u + 3u];
				let v112 = v14 + u32(i32((v13 << 7u)) >> 4u);
				let v113 = bonds_[v112 * 4u];
				let v114 = bitcast<f32>(v113);
				let v115 = bonds_[v112 * 4u + 1u];
				let v116 = bitcast<f32>(v115);
				let v117 = bonds_[v112 * 4u + 2u];
				let v118 = bitcast<f32>(v117);
				let v119 = bonds_[v112 * 4u + 3u];
				let v120 = bitcast<f32>(v119);
				let v121 = v14 + u32(i32((v13 * 112u)) >> 4u);
				let v122 = bonds_[v121 * 4u];
				let v123 = bonds_[v121 * 4u + 1u];
				let v124 = bonds_[v121 * 4u + 2u];
				let v125 = bonds_[v121 * 4u + 3u];
				let v126 = v14 + u32(i32((v13 * 144u)) >> 4u);
				let v127 = bonds_[v126 * 4u];
				let v128 = bitcast<f32>(v127);
				let v129 = bonds_[v126 * 4u + 1u];
				let v130 = bitcast<f32>(v129);
				let v131 = bonds_[v126 * 4u + 2u];
				let v132 = bitcast<f32>(v131);
				let v133 = bonds_[v126 * 4u + 3u];
				let v134 = bitcast<f32>(v133);
				let v135 = (v114 == 0f);
				var v136 = 0u;
				if (!v135) {
					let v137 = v9 * 4u + v108;
					let v138 = u32(atomicLoad(&bond_flags_[v137]));
					v136 = v138;
				}
				let v139 = (v136 | v11);
				let v140 = (((v136 & 1u) != 0u) & ((v139 & 2u) == 0u));
				if (!(v135 | v140)) {
					bonds_[v107 * 4u] = v6;
					bonds_[v112 * 4u] = 0u;
				}
				if (((v114 < 0f) & ((v139 & 4u) != 0u)) & v140) {
					bonds_[v112 * 4u] = bitcast<u32>((-v114));
				}
				let v141 = select(4294967295u, v108, v140);
				let v142 = (v106 | select(0u, 256u, v140));
				let v143 = (v116 == 0f);
				var v144 = 0u;
				if (!v143) {
					let v145 = v9 * 4u + v109;
					let v146 = u32(atomicLoad(&bond_flags_[v145]));
					v144 = v146;
				}
				let v147 = (v144 | v11);
				let v148 = (((v144 & 1u) != 0u) & ((v147 & 2u) == 0u));
				if (!(v143 | v148)) {
					bonds_[v107 * 4u + 1u] = v6;
					bonds_[v112 * 4u + 1u] = 0u;
				}
				if (((v116 < 0f) & ((v147 & 4u) != 0u)) & v148) {
					bonds_[v112 * 4u + 1u] = bitcast<u32>((-v116));
				}
				let v149 = select(4294967295u, v109, v148);
				let v150 = (v142 | select(0u, 512u, v148));
				let v151 = (v118 == 0f);
				var v152 = 0u;
				if (!v151) {
					let v153 = v9 * 4u + v110;
					let v154 = u32(atomicLoad(&bond_flags_[v153]));
					v152 = v154;
				}
				let v155 = (v152 | v11);
				let v156 = (((v152 & 1u) != 0u) & ((v155 & 2u) == 0u));
				if (!(v151 | v156)) {
					bonds_[v107 * 4u + 2u] = v6;
					bonds_[v112 * 4u + 2u] = 0u;
				}
				if (((v118 < 0f) & ((v155 & 4u) != 0u)) & v156) {
					bonds_[v112 * 4u + 2u] = bitcast<u32>((-v118));
				}
				let v157 = select(4294967295u, v110, v156);
				let v158 = (v150 | select(0u, 1024u, v156));
				let v159 = (v120 == 0f);
				var v160 = 0u;
				if (!v159) {
					let v161 = v9 * 4u + v111;
					let v162 = u32(atomicLoad(&bond_flags_[v161]));
					v160 = v162;
				}
				let v163 = (v160 | v11);
				let v164 = (((v160 & 1u) != 0u) & ((v163 & 2u) == 0u));
				if (!(v159 | v164)) {
					bonds_[v107 * 4u + 3u] = v6;
					bonds_[v112 * 4u + 3u] = 0u;
				}
				if (((v120 < 0f) & ((v163 & 4u) != 0u)) & v164) {
					bonds_[v112 * 4u + 3u] = bitcast<u32>((-v120));
				}
				let v165 = select(4294967295u, v111, v164);
				let v166 = (v158 | select(0u, 2048u, v164));
				let v167 = (v128 == 0f);
				var v168 = 0u;
				if (!v167) {
					let v169 = v9 * 4u + v122;
					let v170 = u32(atomicLoad(&bond_flags_[v169]));
					v168 = v170;
				}
				let v171 = (v168 | v11);
				let v172 = (((v168 & 1u) != 0u) & ((v171 & 2u) == 0u));
				if (!(v167 | v172)) {
					bonds_[v121 * 4u] = v6;
					bonds_[v126 * 4u] = 0u;
				}
				if (((v128 < 0f) & ((v171 & 4u) != 0u)) & v172) {
					bonds_[v126 * 4u] = bitcast<u32>((-v128));
				}
				let v173 = select(4294967295u, v122, v172);
				let v174 = (v166 | select(0u, 4096u, v172));
				let v175 = (v130 == 0f);
				var v176 = 0u;
				if (!v175) {
					let v177 = v9 * 4u + v123;
					let v178 = u32(atomicLoad(&bond_flags_[v177]));
					v176 = v178;
				}
				let v179 = (v176 | v11);
				let v180 = (((v176 & 1u) != 0u) & ((v179 & 2u) == 0u));
				if (!(v175 | v180)) {
					bonds_[v121 * 4u + 1u] = v6;
					bonds_[v126 * 4u + 1u] = 0u;
				}
				if (((v130 < 0f) & ((v179 & 4u) != 0u)) & v180) {
					bonds_[v126 * 4u + 1u] = bitcast<u32>((-v130));
				}
				let v181 = select(4294967295u, v123, v180);
				let v182 = (v174 | select(0u, 8192u, v180));
				let v183 = (v132 == 0f);
				var v184 = 0u;
				if (!v183) {
					let v185 = v9 * 4u + v124;
					let v186 = u32(atomicLoad(&bond_flags_[v185]));
					v184 = v186;
				}
				let v187 = (v184 | v11);
				let v188 = (((v184 & 1u) != 0u) & ((v187 & 2u) == 0u));
				if (!(v183 | v188)) {
					bonds_[v121 * 4u + 2u] = v6;
					bonds_[v126 * 4u + 2u] = 0u;
				}
				if (((v132 < 0f) & ((v187 & 4u) != 0u)) & v188) {
					bonds_[v126 * 4u + 2u] = bitcast<u32>((-v132));
				}
				let v189 = select(4294967295u, v124, v188);
				let v190 = (v182 | select(0u, 16384u, v188));
				let v191 = (v134 == 0f);
				var v192 = 0u;
				if (!v191) {
					let v193 = v9 * 4u + v125;
					let v194 = u32(atomicLoad(&bond_flags_[v193]));
					v192 = v194;
				}
				let v195 = (v192 | v11);
				let v196 = (((v192 & 1u) != 0u) & ((v195 & 2u) == 0u));
				if (!(v191 | v196)) {
					bonds_[v121 * 4u + 3u] = v6;
					bonds_[v126 * 4u + 3u] = 0u;
				}
				if (((v134 < 0f) & ((v195 & 4u) != 0u)) & v196) {
					bonds_[v126 * 4u + 3u] = bitcast<u32>((-v134));
				}
				let v197 = select(4294967295u, v125, v196);
				let v198 = (v190 | select(0u, 32768u, v196));
				let v199 = v14 + u32(i32((v13 * 192u)) >> 4u);
				let v200 = bonds_[v199 * 4u];
				let v201 = bonds_[v199 * 4u + 1u];
				let v202 = bonds_[v199 * 4u + 2u];
				let v203 = bonds_[v199 * 4u + 3u];
				let v204 = v14 + u32(i32((v13 * 224u)) >> 4u);
				let v205 = bonds_[v204 * 4u];
				let v206 = bitcast<f32>(v205);
				let v207 = bonds_[v204 * 4u + 1u];
				let v208 = bitcast<f32>(v207);
				let v209 = bonds_[v204 * 4u + 2u];
				let v210 = bitcast<f32>(v209);
				let v211 = bonds_[v204 * 4u + 3u];
				let v212 = bitcast<f32>(v211);
				let v213 = v14 + u32(i32((v13 * 208u)) >> 4u);
				let v214 = bonds_[v213 * 4u];
				let v215 = bonds_[v213 * 4u + 1u];
				let v216 = bonds_[v213 * 4u + 2u];
				let v217 = bonds_[v213 * 4u + 3u];
				let v218 = v14 + u32(i32((v13 * 240u)) >> 4u);
				let v219 = bonds_[v218 * 4u];
				let v220 = bitcast<f32>(v219);
				let v221 = bonds_[v218 * 4u + 1u];
				let v222 = bitcast<f32>(v221);
				let v223 = bonds_[v218 * 4u + 2u];
				let v224 = bitcast<f32>(v223);
				let v225 = bonds_[v218 * 4u + 3u];
				let v226 = bitcast<f32>(v225);
				let v227 = (v206 == 0f);
				var v228 = 0u;
				if (!v227) {
					let v229 = v9 * 4u + v200;
					let v230 = u32(atomicLoad(&bond_flags_[v229]));
					v228 = v230;
				}
				let v231 = (v228 | v11);
				let v232 = (((v228 & 1u) != 0u) & ((v231 & 2u) == 0u));
				if (!(v227 | v232)) {
					bonds_[v199 * 4u] = v6;
					bonds_[v204 * 4u] = 0u;
				}
				if (((v206 < 0f) & ((v231 & 4u) != 0u)) & v232) {
					bonds_[v204 * 4u] = bitcast<u32>((-v206));
				}
				let v233 = select(4294967295u, v200, v232);
				let v234 = (v198 | select(0u, 65536u, v232));
				let v235 = (v208 == 0f);
				var v236 = 0u;
				if (!v235) {
					let v237 = v9 * 4u + v201;
					let v238 = u32(atomicLoad(&bond_flags_[v237]));
					v236 = v238;
				}
				let v239 = (v236 | v11);
				let v240 = (((v236 & 1u) != 0u) & ((v239 & 2u) == 0u));
				if (!(v235 | v240)) {
					bonds_[v199 * 4u + 1u] = v6;
					bonds_[v204 * 4u + 1u] = 0u;
				}
				if (((v208 < 0f) & ((v239 & 4u) != 0u)) & v240) {
					bonds_[v204 * 4u + 1u] = bitcast<u32>((-v208));
				}
				let v241 = select(4294967295u, v201, v240);
				let v242 = (v234 | select(0u, 131072u, v240));
				let v243 = (v210 == 0f);
				var v244 = 0u;
				if (!v243) {
					let v245 = v9 * 4u + v202;
					let v246 = u32(atomicLoad(&bond_flags_[v245]));
					v244 = v246;
				}
				let v247 = (v244 | v11);
				let v248 = (((v244 & 1u) != 0u) & ((v247 & 2u) == 0u));
				if (!(v243 | v248)) {
					bonds_[v199 * 4u + 2u] = v6;
					bonds_[v204 * 4u + 2u] = 0u;
				}
				if (((v210 < 0f) & ((v247 & 4u) != 0u)) & v248) {
					bonds_[v204 * 4u + 2u] = bitcast<u32>((-v210));
				}
				let v249 = select(4294967295u, v202, v248);
				let v250 = (v242 | select(0u, 262144u, v248));
				let v251 = (v212 == 0f);
				var v252 = 0u;
				if (!v251) {
					let v253 = v9 * 4u + v203;
					let v254 = u32(atomicLoad(&bond_flags_[v253]));
					v252 = v254;
				}
				let v255 = (v252 | v11);
				let v256 = (((v252 & 1u) != 0u) & ((v255 & 2u) == 0u));
				if (!(v251 | v256)) {
					bonds_[v199 * 4u + 3u] = v6;
					bonds_[v204 * 4u + 3u] = 0u;
				}
				if (((v212 < 0f) & ((v255 & 4u) != 0u)) & v256) {
					bonds_[v204 * 4u + 3u] = bitcast<u32>((-v212));
				}
				let v257 = select(4294967295u, v203, v256);
				let v258 = (v250 | select(0u, 524288u, v256));
				let v259 = (v220 == 0f);
				var v260 = 0u;
				if (!v259) {
					let v261 = v9 * 4u + v214;
					let v262 = u32(atomicLoad(&bond_flags_[v261]));
					v260 = v262;
				}
				let v263 = (v260 | v11);
				let v264 = (((v260 & 1u) != 0u) & ((v263 & 2u) == 0u));
				if (!(v259 | v264)) {
					bonds_[v213 * 4u] = v6;
					bonds_[v218 * 4u] = 0u;
				}
				if (((v220 < 0f) & ((v263 & 4u) != 0u)) & v264) {
					bonds_[v218 * 4u] = bitcast<u32>((-v220));
				}
				let v265 = select(4294967295u, v214, v264);
				let v266 = (v258 | select(0u, 1048576u, v264));
				let v267 = (v222 == 0f);
				var v268 = 0u;
				if (!v267) {
					let v269 = v9 * 4u + v215;
					let v270 = u32(atomicLoad(&bond_flags_[v269]));
					v268 = v270;
				}
				let v271 = (v268 | v11);
				let v272 = (((v268 & 1u) != 0u) & ((v271 & 2u) == 0u));
				if (!(v267 | v272)) {
					bonds_[v213 * 4u + 1u] = v6;
					bonds_[v218 * 4u + 1u] = 0u;
				}
				if (((v222 < 0f) & ((v271 & 4u) != 0u)) & v272) {
					bonds_[v218 * 4u + 1u] = bitcast<u32>((-v222));
				}
				let v273 = select(4294967295u, v215, v272);
				let v274 = (v266 | select(0u, 2097152u, v272));
				let v275 = (v224 == 0f);
				var v276 = 0u;
				if (!v275) {
					let v277 = v9 * 4u + v216;
					let v278 = u32(atomicLoad(&bond_flags_[v277]));
					v276 = v278;
				}
				let v279 = (v276 | v11);
				let v280 = (((v276 & 1u) != 0u) & ((v279 & 2u) == 0u));
				if (!(v275 | v280)) {
					bonds_[v213 * 4u + 2u] = v6;
					bonds_[v218 * 4u + 2u] = 0u;
				}
				if (((v224 < 0f) & ((v279 & 4u) != 0u)) & v280) {
					bonds_[v218 * 4u + 2u] = bitcast<u32>((-v224));
				}
				let v281 = select(4294967295u, v216, v280);
				let v282 = (v274 | select(0u, 4194304u, v280));
				let v283 = (v226 == 0f);
				var v284 = 0u;
				if (!v283) {
					let v285 = v9 * 4u + v217;
					let v286 = u32(atomicLoad(&bond_flags_[v285]));
					v284 = v286;
				}
				let v287 = (v284 | v11);
				let v288 = (((v284 & 1u) != 0u) & ((v287 & 2u) == 0u));
				if (!(v283 | v288)) {
					bonds_[v213 * 4u + 3u] = v6;
					bonds_[v218 * 4u + 3u] = 0u;
				}
				if (((v226 < 0f) & ((v287 & 4u) != 0u)) & v288) {
					bonds_[v218 * 4u + 3u] = bitcast<u32>((-v226));
				}
				let v289 = select(4294967295u, v217, v288);
				let v290 = (v282 | select(0u, 8388608u, v288));
				let v291 = v14 + u32(i32((v13 * 288u)) >> 4u);
				let v292 = bonds_[v291 * 4u];
				let v293 = bonds_[v291 * 4u + 1u];
				let v294 = bonds_[v291 * 4u + 2u];
				let v295 = bonds_[v291 * 4u + 3u];
				let v296 = v14 + u32(i32((v13 * 320u)) >> 4u);
				let v297 = bonds_[v296 * 4u];
				let v298 = bitcast<f32>(v297);
				let v299 = bonds_[v296 * 4u + 1u];
				let v300 = bitcast<f32>(v299);
				let v301 = bonds_[v296 * 4u + 2u];
				let v302 = bitcast<f32>(v301);
				let v303 = bonds_[v296 * 4u + 3u];
				let v304 = bitcast<f32>(v303);
				let v305 = v14 + u32(i32((v13 * 304u)) >> 4u);
				let v306 = bonds_[v305 * 4u];
				let v307 = bonds_[v305 * 4u + 1u];
				let v308 = bonds_[v305 * 4u + 2u];
				let v309 = bonds_[v305 * 4u + 3u];
				let v310 = v14 + u32(i32((v13 * 336u)) >> 4u);
				let v311 = bonds_[v310 * 4u];
				let v312 = bitcast<f32>(v311);
				let v313 = bonds_[v310 * 4u + 1u];
				let v314 = bitcast<f32>(v313);
				let v315 = bonds_[v310 * 4u + 2u];
				let v316 = bitcast<f32>(v315);
				let v317 = bonds_[v310 * 4u + 3u];
				let v318 = bitcast<f32>(v317);
				let v319 = (v298 == 0f);
				var v320 = 0u;
				if (!v319) {
					let v321 = v9 * 4u + v292;
					let v322 = u32(atomicLoad(&bond_flags_[v321]));
					v320 = v322;
				}
				let v323 = (v320 | v11);
				let v324 = (((v320 & 1u) != 0u) & ((v323 & 2u) == 0u));
				if (!(v319 | v324)) {
					bonds_[v291 * 4u] = v6;
					bonds_[v296 * 4u] = 0u;
				}
				if (((v298 < 0f) & ((v323 & 4u) != 0u)) & v324) {
					bonds_[v296 * 4u] = bitcast<u32>((-v298));
				}
				let v325 = select(4294967295u, v292, v324);
				let v326 = (v290 | select(0u, 16777216u, v324));
				let v327 = (v300 == 0f);
				var v328 = 0u;
				if (!v327) {
					let v329 = v9 * 4u + v293;
					let v330 = u32(atomicLoad(&bond_flags_[v329]));
					v328 = v330;
				}
				let v331 = (v328 | v11);
				let v332 = (((v328 & 1u) != 0u) & ((v331 & 2u) == 0u));
				if (!(v327 | v332)) {
					bonds_[v291 * 4u + 1u] = v6;
					bonds_[v296 * 4u + 1u] = 0u;
				}
				if (((v300 < 0f) & ((v331 & 4u) != 0u)) & v332) {
					bonds_[v296 * 4u + 1u] = bitcast<u32>((-v300));
				}
				let v333 = select(4294967295u, v293, v332);
				let v334 = (v326 | select(0u, 33554432u, v332));
				let v335 = (v302 == 0f);
				var v336 = 0u;
				if (!v335) {
					let v337 = v9 * 4u + v294;
					let v338 = u32(atomicLoad(&bond_flags_[v337]));
					v336 = v338;
				}
				let v339 = (v336 | v11);
				let v340 = (((v336 & 1u) != 0u) & ((v339 & 2u) == 0u));
				if (!(v335 | v340)) {
					bonds_[v291 * 4u + 2u] = v6;
					bonds_[v296 * 4u + 2u] = 0u;
				}
				if (((v302 < 0f) & ((v339 & 4u) != 0u)) & v340) {
					bonds_[v296 * 4u + 2u] = bitcast<u32>((-v302));
				}
				let v341 = select(4294967295u, v294, v340);
				let v342 = (v334 | select(0u, 67108864u, v340));
				let v343 = (v304 == 0f);
				var v344 = 0u;
				if (!v343) {
					let v345 = v9 * 4u + v295;
					let v346 = u32(atomicLoad(&bond_flags_[v345]));
					v344 = v346;
				}
				let v347 = (v344 | v11);
				let v348 = (((v344 & 1u) != 0u) & ((v347 & 2u) == 0u));
				if (!(v343 | v348)) {
					bonds_[v291 * 4u + 3u] = v6;
					bonds_[v296 * 4u + 3u] = 0u;
				}
				if (((v304 < 0f) & ((v347 & 4u) != 0u)) & v348) {
					bonds_[v296 * 4u + 3u] = bitcast<u32>((-v304));
				}
				let v349 = select(4294967295u, v295, v348);
				let v350 = (v342 | select(0u, 134217728u, v348));
				let v351 = (v312 == 0f);
				var v352 = 0u;
				if (!v351) {
					let v353 = v9 * 4u + v306;
					let v354 = u32(atomicLoad(&bond_flags_[v353]));
					v352 = v354;
				}
				let v355 = (v352 | v11);
				let v356 = (((v352 & 1u) != 0u) & ((v355 & 2u) == 0u));
				if (!(v351 | v356)) {
					bonds_[v305 * 4u] = v6;
					bonds_[v310 * 4u] = 0u;
				}
				if (((v312 < 0f) & ((v355 & 4u) != 0u)) & v356) {
					bonds_[v310 * 4u] = bitcast<u32>((-v312));
				}
				let v357 = select(4294967295u, v306, v356);
				let v358 = (v350 | select(0u, 268435456u, v356));
				let v359 = (v314 == 0f);
				var v360 = 0u;
				if (!v359) {
					let v361 = v9 * 4u + v307;
					let v362 = u32(atomicLoad(&bond_flags_[v361]));
					v360 = v362;
				}
				let v363 = (v360 | v11);
				let v364 = (((v360 & 1u) != 0u) & ((v363 & 2u) == 0u));
				if (!(v359 | v364)) {
					bonds_[v305 * 4u + 1u] = v6;
					bonds_[v310 * 4u + 1u] = 0u;
				}
				if (((v314 < 0f) & ((v363 & 4u) != 0u)) & v364) {
					bonds_[v310 * 4u + 1u] = bitcast<u32>((-v314));
				}
				let v365 = select(4294967295u, v307, v364);
				let v366 = (v358 | select(0u, 536870912u, v364));
				let v367 = (v316 == 0f);
				var v368 = 0u;
				if (!v367) {
					let v369 = v9 * 4u + v308;
					let v370 = u32(atomicLoad(&bond_flags_[v369]));
					v368 = v370;
				}
				let v371 = (v368 | v11);
				let v372 = (((v368 & 1u) != 0u) & ((v371 & 2u) == 0u));
				if (!(v367 | v372)) {
					bonds_[v305 * 4u + 2u] = v6;
					bonds_[v310 * 4u + 2u] = 0u;
				}
				if (((v316 < 0f) & ((v371 & 4u) != 0u)) & v372) {
					bonds_[v310 * 4u + 2u] = bitcast<u32>((-v316));
				}
				let v373 = select(4294967295u, v308, v372);
				let v374 = (v366 | select(0u, 1073741824u, v372));
				let v375 = (v318 == 0f);
				var v376 = 0u;
				if (!v375) {
					let v377 = v9 * 4u + v309;
					let v378 = u32(atomicLoad(&bond_flags_[v377]));
					v376 = v378;
				}
				let v379 = (v376 | v11);
				let v380 = (((v376 & 1u) != 0u) & ((v379 & 2u) == 0u));
				if (!(v375 | v380)) {
					bonds_[v305 * 4u + 3u] = v6;
					bonds_[v310 * 4u + 3u] = 0u;
				}
				if (((v318 < 0f) & ((v379 & 4u) != 0u)) & v380) {
					bonds_[v310 * 4u + 3u] = bitcast<u32>((-v318));
				}
				let v381 = select(4294967295u, v309, v380);
				let v382 = (v374 | select(0u, 2147483648u, v380));
				let v383 = signature_[11u].z;
				let v384 = v383 + v6;
				let v385 = point_[v384];
				let v386 = bitcast<f32>(v385.x);
				let v387 = bitcast<f32>(v385.y);
				let v388 = bitcast<f32>(v385.z);
				let v389 = signature_[1u].x;
				let v390 = v389 * 4u + v6;
				let v391 = neighbor_count_[v390];
				let v392 = (v391 & 1073741823u);
				var v393 = v382;
				var v394 = false;
				var v395 = v382;
				if ((v391 != 4294967295u) & (v392 != 0u)) {
					let v396 = signature_[0u].z;
					let v397 = (v13 > 2097152u);
					let v398 = (((signature_[1u].z + 5u) / 6u) << 2u);
					let v399 = (0.5f / bitcast<f32>(signature_[3u].x));
					let v400 = v396 + v6;
					let v401 = v396 * 4u + v6;
					var v402 = 0u;
					var v403 = 0u;
					var v404 = 0u;
					var v405 = 0u;
					var v406 = 0u;
					var v407 = 0u;
					var v408 = 0u;
					var v409 = v382;
					var v410 = false;
					var v411 = v382;
					var v412 = u32();
					var v413 = bool();
					var v414 = u32();
					loop {
						let v415 = v402;
						let v416 = v403;
						let v417 = v404;
						let v418 = v405;
						let v419 = v406;
						let v420 = v407;
						let v421 = v408;
						let v422 = v409;
						let v423 = v410;
						let v424 = v411;
						let v425 = (v421 / 6u);
						var v426 = v420;
						var v427 = v419;
						var v428 = v418;
						var v429 = v417;
						var v430 = v416;
						var v431 = v415;
						if ((v425 * 4294967290u) == (0u - v421)) {
							let v432 = v400 + (v425 * v13);
							let v433 = neighbors_[v432 * 4u];
							let v434 = neighbors_[v432 * 4u + 1u];
							let v435 = neighbors_[v432 * 4u + 2u];
							let v436 = neighbors_[v432 * 4u + 3u];
							var v437 = 0u;
							if v397 {
								let v438 = v401 + ((v425 + v398) * v13);
								let v439 = neighbors_[v438];
								v437 = v439;
							}
							let v440 = (v433 & 2097151u);
							let v441 = (rotate_in(v434, v433, 11u) & 2097151u);
							let v442 = (v434 >> 10u);
							let v443 = (v435 & 2097151u);
							let v444 = (rotate_in(v436, v435, 11u) & 2097151u);
							let v445 = (v436 >> 10u);
							var v446 = v440;
							var v447 = v441;
							var v448 = v442;
							var v449 = v443;
							var v450 = v444;
							var v451 = v445;
							if (v437 != 0u) {
								v446 = (((v437 << 21u) & 31457280u) | v440);
								v447 = (((v437 << 17u) & 31457280u) | v441);
								v448 = (((v437 << 13u) & 31457280u) | v442);
								v449 = (((v437 << 9u) & 31457280u) | v443);
								v450 = (((v437 << 5u) & 31457280u) | v444);
								v451 = (((v437 << 1u) & 31457280u) | v445);
							}
							v426 = v446;
							v427 = v447;
							v428 = v448;
							v429 = v449;
							v430 = v450;
							v431 = v451;
						}
						let v452 = (((((select(0u, 2u, (v57 == v426)) | u32((v49 == v426))) | select(0u, 4u, (v65 == v426))) | select(0u, 8u, (v73 == v426))) | select(0u, 16u, (v81 == v426))) | select(0u, 32u, (v89 == v426)));
						let v453 = (((((v452 | select(0u, 64u, (v97 == v426))) | select(0u, 128u, (v105 == v426))) | select(0u, 256u, (v141 == v426))) | select(0u, 512u, (v149 == v426))) | select(0u, 1024u, (v157 == v426)));
						let v454 = (((((v453 | select(0u, 2048u, (v165 == v426))) | select(0u, 4096u, (v173 == v426))) | select(0u, 8192u, (v181 == v426))) | select(0u, 16384u, (v189 == v426))) | select(0u, 32768u, (v197 == v426)));
						let v455 = ((((v454 | select(0u, 65536u, (v233 == v426))) | select(0u, 131072u, (v241 == v426))) | select(0u, 262144u, (v249 == v426))) | select(0u, 524288u, (v257 == v426)));
						let v456 = ((((v455 | select(0u, 1048576u, (v265 == v426))) | select(0u, 2097152u, (v273 == v426))) | select(0u, 4194304u, (v281 == v426))) | select(0u, 8388608u, (v289 == v426)));
						let v457 = ((((v456 | select(0u, 16777216u, (v325 == v426))) | select(0u, 33554432u, (v333 == v426))) | select(0u, 67108864u, (v341 == v426))) | select(0u, 134217728u, (v349 == v426)));
						let v458 = ((((v457 | select(0u, 268435456u, (v357 == v426))) | select(0u, 536870912u, (v365 == v426))) | select(0u, 1073741824u, (v373 == v426))) | select(0u, 2147483648u, (v381 == v426)));
						let v459 = (v422 & (v458 ^ 4294967295u));
						var v460 = v424;
						var v461 = v423;
						if (v458 == 0u) {
							let v462 = v383 + v426;
							let v463 = point_[v462];
							let v464 = (bitcast<f32>(v463.x) - v386);
							let v465 = (bitcast<f32>(v463.y) - v387);
							let v466 = (bitcast<f32>(v463.z) - v388);
							let v467 = (v399 * sqrt((((v464 * v464) + (v465 * v465)) + (v466 * v466))));
							var v468 = v423;
							var v469 = v424;
							if (v467 < 1.838f) {
								let v470 = v9 * 4u + v426;
								let v471 = u32(atomicLoad(&bond_flags_[v470]));
								var v472 = v423;
								var v473 = v424;
								if ((v471 & 1u) != 0u) {
									var v474 = true;
									var v475 = 4294967295u;
									if (v424 != 4294967295u) {
										let v476 = countTrailingZeros((v424 ^ 4294967295u));
										let v477 = ((v476 >> 3u) * 6u);
										let v478 = ((v476 >> 2u) & 1u);
										let v479 = (v476 & 3u);
										let v480 = v14 + u32(i32(((v477 | v478) * v15)) >> 2u);
										let v481 = v480 * 4u + v479;
										bonds_[v481] = v426;
										let v482 = v14 + u32(i32((((v477 + 2u) | v478) * v15)) >> 2u);
										let v483 = v482 * 4u + v479;
										bonds_[v483] = bitcast<u32>(select(v467, (-v467), (((v471 | v11) & 6u) == 0u)));
										let v484 = v14 + u32(i32((((v477 + 4u) | v478) * v15)) >> 2u);
										let v485 = v484 * 4u + v479;
										bonds_[v485] = 0u;
										v474 = v423;
										v475 = ((1u << v476) | v424);
									}
									v472 = v474;
									v473 = v475;
								}
								v468 = v472;
								v469 = v473;
							}
							v460 = v469;
							v461 = v468;
						}
						let v486 = (v421 + 1u);
						if (v486 == v392) {
							v412 = v460;
							v413 = v461;
							v414 = v459;
							break;
						}
						else {
							v402 = v6;
							v403 = v431;
							v404 = v430;
							v405 = v429;
							v406 = v428;
							v407 = v427;
							v408 = v486;
							v409 = v459;
							v410 = v461;
							v411 = v460;
							continue;
						}
					}
					v393 = v414;
					v394 = v413;
					v395 = v412;
				}
				var v487 = v394;
				var v488 = v395;
				if (v393 != 0u) {
					let v489 = (0.5f / bitcast<f32>(signature_[3u].x));
					var v490 = v393;
					var v491 = v394;
					var v492 = v395;
					var v493 = u32();
					var v494 = bool();
					loop {
						let v495 = v490;
						let v496 = v491;
						let v497 = v492;
						let v498 = countTrailingZeros(v495);
						let v499 = ((v498 >> 3u) * 6u);
						let v500 = ((v498 >> 2u) & 1u);
						let v501 = (v498 & 3u);
						let v502 = v14 + u32(i32(((v499 | v500) * v15)) >> 2u);
						let v503 = v502 * 4u + v501;
						let v504 = bonds_[v503];
						let v505 = v383 + v504;
						let v506 = point_[v505];
						let v507 = (bitcast<f32>(v506.x) - v386);
						let v508 = (bitcast<f32>(v506.y) - v387);
						let v509 = (bitcast<f32>(v506.z) - v388);
						var v510 = v497;
						var v511 = v496;
						if (!((v489 * sqrt((((v507 * v507) + (v508 * v508)) + (v509 * v509)))) > 2.178f)) {
							let v512 = v14 + u32(i32((((v499 + 2u) | v500) * v15)) >> 2u);
							let v513 = v512 * 4u + v501;
							bonds_[v503] = v6;
							bonds_[v513] = 0u;
							v510 = ((1u << v498) ^ v497);
							v511 = true;
						}
						let v514 = ((v495 + 4294967295u) & v495);
						if (v514 == 0u) {
							v493 = v510;
							v494 = v511;
							break;
						}
						else {
							v490 = v514;
							v491 = v511;
							v492 = v510;
							continue;
						}
					}
					v487 = v494;
					v488 = v493;
				}
				let v515 = signature_[12u].z;
				let v516 = v515 + v6 * 2u;
				bond_state_[v516 + 1u].z = v488;
				if v487 {
					atomicOr(&bond_flags_[v10], u32(8u));
				}
			}
		}
	}
}
