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
				let v13 = v12 + u32(i32((v6 * 384u)) >> 4u);
				let v14 = bonds_[v13 * 4u];
				let v15 = bonds_[v13 * 4u + 1u];
				let v16 = bonds_[v13 * 4u + 2u];
				let v17 = bonds_[v13 * 4u + 3u];
				let v18 = bonds_[v13 * 4u + 4u];
				let v19 = bonds_[v13 * 4u + 5u];
				let v20 = bonds_[v13 * 4u + 6u];
				let v21 = bonds_[v13 * 4u + 7u];
				let v22 = bonds_[v13 * 4u + 8u];
				let v23 = bitcast<f32>(v22);
				let v24 = bonds_[v13 * 4u + 9u];
				let v25 = bitcast<f32>(v24);
				let v26 = bonds_[v13 * 4u + 10u];
				let v27 = bitcast<f32>(v26);
				let v28 = bonds_[v13 * 4u + 11u];
				let v29 = bitcast<f32>(v28);
				let v30 = bonds_[v13 * 4u + 12u];
				let v31 = bitcast<f32>(v30);
				let v32 = bonds_[v13 * 4u + 13u];
				let v33 = bitcast<f32>(v32);
				let v34 = bonds_[v13 * 4u + 14u];
				let v35 = bitcast<f32>(v34);
				let v36 = bonds_[v13 * 4u + 15u];
				let v37 = bitcast<f32>(v36);
				let v38 = (v23 == 0f);
				var v39 = 0u;
				if (!v38) {
					let v40 = v9 * 4u + v14;
					let v41 = u32(atomicLoad(&bond_flags_[v40]));
					v39 = v41;
				}
				let v42 = (v39 | v11);
				let v43 = (((v39 & 1u) != 0u) & ((v42 & 2u) == 0u));
				if (!(v38 | v43)) {
					bonds_[v13 * 4u] = v6;
					bonds_[v13 * 4u + 8u] = 0u;
				}
				if (((v23 < 0f) & ((v42 & 4u) != 0u)) & v43) {
					bonds_[v13 * 4u + 8u] = bitcast<u32>((-v23));
				}
				let v44 = select(4294967295u, v14, v43);
				let v45 = u32(v43);
				let v46 = (v25 == 0f);
				var v47 = 0u;
				if (!v46) {
					let v48 = v9 * 4u + v15;
					let v49 = u32(atomicLoad(&bond_flags_[v48]));
					v47 = v49;
				}
				let v50 = (v47 | v11);
				let v51 = (((v47 & 1u) != 0u) & ((v50 & 2u) == 0u));
				if (!(v46 | v51)) {
					bonds_[v13 * 4u + 1u] = v6;
					bonds_[v13 * 4u + 9u] = 0u;
				}
				if (((v25 < 0f) & ((v50 & 4u) != 0u)) & v51) {
					bonds_[v13 * 4u + 9u] = bitcast<u32>((-v25));
				}
				let v52 = select(4294967295u, v15, v51);
				let v53 = (select(0u, 2u, v51) | v45);
				let v54 = (v27 == 0f);
				var v55 = 0u;
				if (!v54) {
					let v56 = v9 * 4u + v16;
					let v57 = u32(atomicLoad(&bond_flags_[v56]));
					v55 = v57;
				}
				let v58 = (v55 | v11);
				let v59 = (((v55 & 1u) != 0u) & ((v58 & 2u) == 0u));
				if (!(v54 | v59)) {
					bonds_[v13 * 4u + 2u] = v6;
					bonds_[v13 * 4u + 10u] = 0u;
				}
				if (((v27 < 0f) & ((v58 & 4u) != 0u)) & v59) {
					bonds_[v13 * 4u + 10u] = bitcast<u32>((-v27));
				}
				let v60 = select(4294967295u, v16, v59);
				let v61 = (v53 | select(0u, 4u, v59));
				let v62 = (v29 == 0f);
				var v63 = 0u;
				if (!v62) {
					let v64 = v9 * 4u + v17;
					let v65 = u32(atomicLoad(&bond_flags_[v64]));
					v63 = v65;
				}
				let v66 = (v63 | v11);
				let v67 = (((v63 & 1u) != 0u) & ((v66 & 2u) == 0u));
				if (!(v62 | v67)) {
					bonds_[v13 * 4u + 3u] = v6;
					bonds_[v13 * 4u + 11u] = 0u;
				}
				if (((v29 < 0f) & ((v66 & 4u) != 0u)) & v67) {
					bonds_[v13 * 4u + 11u] = bitcast<u32>((-v29));
				}
				let v68 = select(4294967295u, v17, v67);
				let v69 = (v61 | select(0u, 8u, v67));
				let v70 = (v31 == 0f);
				var v71 = 0u;
				if (!v70) {
					let v72 = v9 * 4u + v18;
					let v73 = u32(atomicLoad(&bond_flags_[v72]));
					v71 = v73;
				}
				let v74 = (v71 | v11);
				let v75 = (((v71 & 1u) != 0u) & ((v74 & 2u) == 0u));
				if (!(v70 | v75)) {
					bonds_[v13 * 4u + 4u] = v6;
					bonds_[v13 * 4u + 12u] = 0u;
				}
				if (((v31 < 0f) & ((v74 & 4u) != 0u)) & v75) {
					bonds_[v13 * 4u + 12u] = bitcast<u32>((-v31));
				}
				let v76 = select(4294967295u, v18, v75);
				let v77 = (v69 | select(0u, 16u, v75));
				let v78 = (v33 == 0f);
				var v79 = 0u;
				if (!v78) {
					let v80 = v9 * 4u + v19;
					let v81 = u32(atomicLoad(&bond_flags_[v80]));
					v79 = v81;
				}
				let v82 = (v79 | v11);
				let v83 = (((v79 & 1u) != 0u) & ((v82 & 2u) == 0u));
				if (!(v78 | v83)) {
					bonds_[v13 * 4u + 5u] = v6;
					bonds_[v13 * 4u + 13u] = 0u;
				}
				if (((v33 < 0f) & ((v82 & 4u) != 0u)) & v83) {
					bonds_[v13 * 4u + 13u] = bitcast<u32>((-v33));
				}
				let v84 = select(4294967295u, v19, v83);
				let v85 = (v77 | select(0u, 32u, v83));
				let v86 = (v35 == 0f);
				var v87 = 0u;
				if (!v86) {
					let v88 = v9 * 4u + v20;
					let v89 = u32(atomicLoad(&bond_flags_[v88]));
					v87 = v89;
				}
				let v90 = (v87 | v11);
				let v91 = (((v87 & 1u) != 0u) & ((v90 & 2u) == 0u));
				if (!(v86 | v91)) {
					bonds_[v13 * 4u + 6u] = v6;
					bonds_[v13 * 4u + 14u] = 0u;
				}
				if (((v35 < 0f) & ((v90 & 4u) != 0u)) & v91) {
					bonds_[v13 * 4u + 14u] = bitcast<u32>((-v35));
				}
				let v92 = select(4294967295u, v20, v91);
				let v93 = (v85 | select(0u, 64u, v91));
				let v94 = (v37 == 0f);
				var v95 = 0u;
				if (!v94) {
					let v96 = v9 * 4u + v21;
					let v97 = u32(atomicLoad(&bond_flags_[v96]));
					v95 = v97;
				}
				let v98 = (v95 | v11);
				let v99 = (((v95 & 1u) != 0u) & ((v98 & 2u) == 0u));
				if (!(v94 | v99)) {
					bonds_[v13 * 4u + 7u] = v6;
					bonds_[v13 * 4u + 15u] = 0u;
				}
				if (((v37 < 0f) & ((v98 & 4u) != 0u)) & v99) {
					bonds_[v13 * 4u + 15u] = bitcast<u32>((-v37));
				}
				let v100 = select(4294967295u, v21, v99);
				let v101 = (v93 | select(0u, 128u, v99));
				let v102 = bonds_[v13 * 4u + 24u];
				let v103 = bonds_[v13 * 4u + 25u];
				let v104 = bonds_[v13 * 4u + 26u];
				let v105 = bonds_[v13 * 4u + 27u];
				let v106 = bonds_[v13 * 4u + 28u];
				let v107 = bonds_[v13 * 4u + 29u];
				let v108 = bonds_[v13 * 4u + 30u];
				let v109 = bonds_[v13 * 4u + 31u];
				let v110 = bonds_[v13 * 4u + 32u];
				let v111 = bitcast<f32>(v110);
				let v112 = bonds_[v13 * 4u + 33u];
				let v113 = bitcast<f32>(v112);
				let v114 = bonds_[v13 * 4u + 34u];
				let v115 = bitcast<f32>(v114);
				let v116 = bonds_[v13 * 4u + 35u];
				let v117 = bitcast<f32>(v116);
				let v118 = bonds_[v13 * 4u + 36u];
				let v119 = bitcast<f32>(v118);
				let v120 = bonds_[v13 * 4u + 37u];
				let v121 = bitcast<f32>(v120);
				let v122 = bonds_[v13 * 4u + 38u];
				let v123 = bitcast<f32>(v122);
				let v124 = bonds_[v13 * 4u + 39u];
				let v125 = bitcast<f32>(v124);
				let v126 = (v111 == 0f);
				var v127 = 0u;
				if (!v126) {
					let v128 = v9 * 4u + v102;
					let v129 = u32(atomicLoad(&bond_flags_[v128]));
					v127 = v129;
				}
				let v130 = (v127 | v11);
				let v131 = (((v127 & 1u) != 0u) & ((v130 & 2u) == 0u));
				if (!(v126 | v131)) {
					bonds_[v13 * 4u + 24u] = v6;
					bonds_[v13 * 4u + 32u] = 0u;
				}
				if (((v111 < 0f) & ((v130 & 4u) != 0u)) & v131) {
					bonds_[v13 * 4u + 32u] = bitcast<u32>((-v111));
				}
				let v132 = select(4294967295u, v102, v131);
				let v133 = (v101 | select(0u, 256u, v131));
				let v134 = (v113 == 0f);
				var v135 = 0u;
				if (!v134) {
					let v136 = v9 * 4u + v103;
					let v137 = u32(atomicLoad(&bond_flags_[v136]));
					v135 = v137;
				}
				let v138 = (v135 | v11);
				let v139 = (((v135 & 1u) != 0u) & ((v138 & 2u) == 0u));
				if (!(v134 | v139)) {
					bonds_[v13 * 4u + 25u] = v6;
					bonds_[v13 * 4u + 33u] = 0u;
				}
				if (((v113 < 0f) & ((v138 & 4u) != 0u)) & v139) {
					bonds_[v13 * 4u + 33u] = bitcast<u32>((-v113));
				}
				let v140 = select(4294967295u, v103, v139);
				let v141 = (v133 | select(0u, 512u, v139));
				let v142 = (v115 == 0f);
				var v143 = 0u;
				if (!v142) {
					let v144 = v9 * 4u + v104;
					let v145 = u32(atomicLoad(&bond_flags_[v144]));
					v143 = v145;
				}
				let v146 = (v143 | v11);
				let v147 = (((v143 & 1u) != 0u) & ((v146 & 2u) == 0u));
				if (!(v142 | v147)) {
					bonds_[v13 * 4u + 26u] = v6;
					bonds_[v13 * 4u + 34u] = 0u;
				}
				if (((v115 < 0f) & ((v146 & 4u) != 0u)) & v147) {
					bonds_[v13 * 4u + 34u] = bitcast<u32>((-v115));
				}
				let v148 = select(4294967295u, v104, v147);
				let v149 = (v141 | select(0u, 1024u, v147));
				let v150 = (v117 == 0f);
				var v151 = 0u;
				if (!v150) {
					let v152 = v9 * 4u + v105;
					let v153 = u32(atomicLoad(&bond_flags_[v152]));
					v151 = v153;
				}
				let v154 = (v151 | v11);
				let v155 = (((v151 & 1u) != 0u) & ((v154 & 2u) == 0u));
				if (!(v150 | v155)) {
					bonds_[v13 * 4u + 27u] = v6;
					bonds_[v13 * 4u + 35u] = 0u;
				}
				if (((v117 < 0f) & ((v154 & 4u) != 0u)) & v155) {
					bonds_[v13 * 4u + 35u] = bitcast<u32>((-v117));
				}
				let v156 = select(4294967295u, v105, v155);
				let v157 = (v149 | select(0u, 2048u, v155));
				let v158 = (v119 == 0f);
				var v159 = 0u;
				if (!v158) {
					let v160 = v9 * 4u + v106;
					let v161 = u32(atomicLoad(&bond_flags_[v160]));
					v159 = v161;
				}
				let v162 = (v159 | v11);
				let v163 = (((v159 & 1u) != 0u) & ((v162 & 2u) == 0u));
				if (!(v158 | v163)) {
					bonds_[v13 * 4u + 28u] = v6;
					bonds_[v13 * 4u + 36u] = 0u;
				}
				if (((v119 < 0f) & ((v162 & 4u) != 0u)) & v163) {
					bonds_[v13 * 4u + 36u] = bitcast<u32>((-v119));
				}
				let v164 = select(4294967295u, v106, v163);
				let v165 = (v157 | select(0u, 4096u, v163));
				let v166 = (v121 == 0f);
				var v167 = 0u;
				if (!v166) {
					let v168 = v9 * 4u + v107;
					let v169 = u32(atomicLoad(&bond_flags_[v168]));
					v167 = v169;
				}
				let v170 = (v167 | v11);
				let v171 = (((v167 & 1u) != 0u) & ((v170 & 2u) == 0u));
				if (!(v166 | v171)) {
					bonds_[v13 * 4u + 29u] = v6;
					bonds_[v13 * 4u + 37u] = 0u;
				}
				if (((v121 < 0f) & ((v170 & 4u) != 0u)) & v171) {
					bonds_[v13 * 4u + 37u] = bitcast<u32>((-v121));
				}
				let v172 = select(4294967295u, v107, v171);
				let v173 = (v165 | select(0u, 8192u, v171));
				let v174 = (v123 == 0f);
				var v175 = 0u;
				if (!v174) {
					let v176 = v9 * 4u + v108;
					let v177 = u32(atomicLoad(&bond_flags_[v176]));
					v175 = v177;
				}
				let v178 = (v175 | v11);
				let v179 = (((v175 & 1u) != 0u) & ((v178 & 2u) == 0u));
				if (!(v174 | v179)) {
					bonds_[v13 * 4u + 30u] = v6;
					bonds_[v13 * 4u + 38u] = 0u;
				}
				if (((v123 < 0f) & ((v178 & 4u) != 0u)) & v179) {
					bonds_[v13 * 4u + 38u] = bitcast<u32>((-v123));
				}
				let v180 = select(4294967295u, v108, v179);
				let v181 = (v173 | select(0u, 16384u, v179));
				let v182 = (v125 == 0f);
				var v183 = 0u;
				if (!v182) {
					let v184 = v9 * 4u + v109;
					let v185 = u32(atomicLoad(&bond_flags_[v184]));
					v183 = v185;
				}
				let v186 = (v183 | v11);
				let v187 = (((v183 & 1u) != 0u) & ((v186 & 2u) == 0u));
				if (!(v182 | v187)) {
					bonds_[v13 * 4u + 31u] = v6;
					bonds_[v13 * 4u + 39u] = 0u;
				}
				if (((v125 < 0f) & ((v186 & 4u) != 0u)) & v187) {
					bonds_[v13 * 4u + 39u] = bitcast<u32>((-v125));
				}
				let v188 = select(4294967295u, v109, v187);
				let v189 = (v181 | select(0u, 32768u, v187));
				let v190 = bonds_[v13 * 4u + 48u];
				let v191 = bonds_[v13 * 4u + 49u];
				let v192 = bonds_[v13 * 4u + 50u];
				let v193 = bonds_[v13 * 4u + 51u];
				let v194 = bonds_[v13 * 4u + 52u];
				let v195 = bonds_[v13 * 4u + 53u];
				let v196 = bonds_[v13 * 4u + 54u];
				let v197 = bonds_[v13 * 4u + 55u];
				let v198 = bonds_[v13 * 4u + 56u];
				let v199 = bitcast<f32>(v198);
				let v200 = bonds_[v13 * 4u + 57u];
				let v201 = bitcast<f32>(v200);
				let v202 = bonds_[v13 * 4u + 58u];
				let v203 = bitcast<f32>(v202);
				let v204 = bonds_[v13 * 4u + 59u];
				let v205 = bitcast<f32>(v204);
				let v206 = bonds_[v13 * 4u + 60u];
				let v207 = bitcast<f32>(v206);
				let v208 = bonds_[v13 * 4u + 61u];
				let v209 = bitcast<f32>(v208);
				let v210 = bonds_[v13 * 4u + 62u];
				let v211 = bitcast<f32>(v210);
				let v212 = bonds_[v13 * 4u + 63u];
				let v213 = bitcast<f32>(v212);
				let v214 = (v199 == 0f);
				var v215 = 0u;
				if (!v214) {
					let v216 = v9 * 4u + v190;
					let v217 = u32(atomicLoad(&bond_flags_[v216]));
					v215 = v217;
				}
				let v218 = (v215 | v11);
				let v219 = (((v215 & 1u) != 0u) & ((v218 & 2u) == 0u));
				if (!(v214 | v219)) {
					bonds_[v13 * 4u + 48u] = v6;
					bonds_[v13 * 4u + 56u] = 0u;
				}
				if (((v199 < 0f) & ((v218 & 4u) != 0u)) & v219) {
					bonds_[v13 * 4u + 56u] = bitcast<u32>((-v199));
				}
				let v220 = select(4294967295u, v190, v219);
				let v221 = (v189 | select(0u, 65536u, v219));
				let v222 = (v201 == 0f);
				var v223 = 0u;
				if (!v222) {
					let v224 = v9 * 4u + v191;
					let v225 = u32(atomicLoad(&bond_flags_[v224]));
					v223 = v225;
				}
				let v226 = (v223 | v11);
				let v227 = (((v223 & 1u) != 0u) & ((v226 & 2u) == 0u));
				if (!(v222 | v227)) {
					bonds_[v13 * 4u + 49u] = v6;
					bonds_[v13 * 4u + 57u] = 0u;
				}
				if (((v201 < 0f) & ((v226 & 4u) != 0u)) & v227) {
					bonds_[v13 * 4u + 57u] = bitcast<u32>((-v201));
				}
				let v228 = select(4294967295u, v191, v227);
				let v229 = (v221 | select(0u, 131072u, v227));
				let v230 = (v203 == 0f);
				var v231 = 0u;
				if (!v230) {
					let v232 = v9 * 4u + v192;
					let v233 = u32(atomicLoad(&bond_flags_[v232]));
					v231 = v233;
				}
				let v234 = (v231 | v11);
				let v235 = (((v231 & 1u) != 0u) & ((v234 & 2u) == 0u));
				if (!(v230 | v235)) {
					bonds_[v13 * 4u + 50u] = v6;
					bonds_[v13 * 4u + 58u] = 0u;
				}
				if (((v203 < 0f) & ((v234 & 4u) != 0u)) & v235) {
					bonds_[v13 * 4u + 58u] = bitcast<u32>((-v203));
				}
				let v236 = select(4294967295u, v192, v235);
				let v237 = (v229 | select(0u, 262144u, v235));
				let v238 = (v205 == 0f);
				var v239 = 0u;
				if (!v238) {
					let v240 = v9 * 4u + v193;
					let v241 = u32(atomicLoad(&bond_flags_[v240]));
					v239 = v241;
				}
				let v242 = (v239 | v11);
				let v243 = (((v239 & 1u) != 0u) & ((v242 & 2u) == 0u));
				if (!(v238 | v243)) {
					bonds_[v13 * 4u + 51u] = v6;
					bonds_[v13 * 4u + 59u] = 0u;
				}
				if (((v205 < 0f) & ((v242 & 4u) != 0u)) & v243) {
					bonds_[v13 * 4u + 59u] = bitcast<u32>((-v205));
				}
				let v244 = select(4294967295u, v193, v243);
				let v245 = (v237 | select(0u, 524288u, v243));
				let v246 = (v207 == 0f);
				var v247 = 0u;
				if (!v246) {
					let v248 = v9 * 4u + v194;
					let v249 = u32(atomicLoad(&bond_flags_[v248]));
					v247 = v249;
				}
				let v250 = (v247 | v11);
				let v251 = (((v247 & 1u) != 0u) & ((v250 & 2u) == 0u));
				if (!(v246 | v251)) {
					bonds_[v13 * 4u + 52u] = v6;
					bonds_[v13 * 4u + 60u] = 0u;
				}
				if (((v207 < 0f) & ((v250 & 4u) != 0u)) & v251) {
					bonds_[v13 * 4u + 60u] = bitcast<u32>((-v207));
				}
				let v252 = select(4294967295u, v194, v251);
				let v253 = (v245 | select(0u, 1048576u, v251));
				let v254 = (v209 == 0f);
				var v255 = 0u;
				if (!v254) {
					let v256 = v9 * 4u + v195;
					let v257 = u32(atomicLoad(&bond_flags_[v256]));
					v255 = v257;
				}
				let v258 = (v255 | v11);
				let v259 = (((v255 & 1u) != 0u) & ((v258 & 2u) == 0u));
				if (!(v254 | v259)) {
					bonds_[v13 * 4u + 53u] = v6;
					bonds_[v13 * 4u + 61u] = 0u;
				}
				if (((v209 < 0f) & ((v258 & 4u) != 0u)) & v259) {
					bonds_[v13 * 4u + 61u] = bitcast<u32>((-v209));
				}
				let v260 = select(4294967295u, v195, v259);
				let v261 = (v253 | select(0u, 2097152u, v259));
				let v262 = (v211 == 0f);
				var v263 = 0u;
				if (!v262) {
					let v264 = v9 * 4u + v196;
					let v265 = u32(atomicLoad(&bond_flags_[v264]));
					v263 = v265;
				}
				let v266 = (v263 | v11);
				let v267 = (((v263 & 1u) != 0u) & ((v266 & 2u) == 0u));
				if (!(v262 | v267)) {
					bonds_[v13 * 4u + 54u] = v6;
					bonds_[v13 * 4u + 62u] = 0u;
				}
				if (((v211 < 0f) & ((v266 & 4u) != 0u)) & v267) {
					bonds_[v13 * 4u + 62u] = bitcast<u32>((-v211));
				}
				let v268 = select(4294967295u, v196, v267);
				let v269 = (v261 | select(0u, 4194304u, v267));
				let v270 = (v213 == 0f);
				var v271 = 0u;
				if (!v270) {
					let v272 = v9 * 4u + v197;
					let v273 = u32(atomicLoad(&bond_flags_[v272]));
					v271 = v273;
				}
				let v274 = (v271 | v11);
				let v275 = (((v271 & 1u) != 0u) & ((v274 & 2u) == 0u));
				if (!(v270 | v275)) {
					bonds_[v13 * 4u + 55u] = v6;
					bonds_[v13 * 4u + 63u] = 0u;
				}
				if (((v213 < 0f) & ((v274 & 4u) != 0u)) & v275) {
					bonds_[v13 * 4u + 63u] = bitcast<u32>((-v213));
				}
				let v276 = select(4294967295u, v197, v275);
				let v277 = (v269 | select(0u, 8388608u, v275));
				let v278 = bonds_[v13 * 4u + 72u];
				let v279 = bonds_[v13 * 4u + 73u];
				let v280 = bonds_[v13 * 4u + 74u];
				let v281 = bonds_[v13 * 4u + 75u];
				let v282 = bonds_[v13 * 4u + 76u];
				let v283 = bonds_[v13 * 4u + 77u];
				let v284 = bonds_[v13 * 4u + 78u];
				let v285 = bonds_[v13 * 4u + 79u];
				let v286 = bonds_[v13 * 4u + 80u];
				let v287 = bitcast<f32>(v286);
				let v288 = bonds_[v13 * 4u + 81u];
				let v289 = bitcast<f32>(v288);
				let v290 = bonds_[v13 * 4u + 82u];
				let v291 = bitcast<f32>(v290);
				let v292 = bonds_[v13 * 4u + 83u];
				let v293 = bitcast<f32>(v292);
				let v294 = bonds_[v13 * 4u + 84u];
				let v295 = bitcast<f32>(v294);
				let v296 = bonds_[v13 * 4u + 85u];
				let v297 = bitcast<f32>(v296);
				let v298 = bonds_[v13 * 4u + 86u];
				let v299 = bitcast<f32>(v298);
				let v300 = bonds_[v13 * 4u + 87u];
				let v301 = bitcast<f32>(v300);
				let v302 = (v287 == 0f);
				var v303 = 0u;
				if (!v302) {
					let v304 = v9 * 4u + v278;
					let v305 = u32(atomicLoad(&bond_flags_[v304]));
					v303 = v305;
				}
				let v306 = (v303 | v11);
				let v307 = (((v303 & 1u) != 0u) & ((v306 & 2u) == 0u));
				if (!(v302 | v307)) {
					bonds_[v13 * 4u + 72u] = v6;
					bonds_[v13 * 4u + 80u] = 0u;
				}
				if (((v287 < 0f) & ((v306 & 4u) != 0u)) & v307) {
					bonds_[v13 * 4u + 80u] = bitcast<u32>((-v287));
				}
				let v308 = select(4294967295u, v278, v307);
				let v309 = (v277 | select(0u, 16777216u, v307));
				let v310 = (v289 == 0f);
				var v311 = 0u;
				if (!v310) {
					let v312 = v9 * 4u + v279;
					let v313 = u32(atomicLoad(&bond_flags_[v312]));
					v311 = v313;
				}
				let v314 = (v311 | v11);
				let v315 = (((v311 & 1u) != 0u) & ((v314 & 2u) == 0u));
				if (!(v310 | v315)) {
					bonds_[v13 * 4u + 73u] = v6;
					bonds_[v13 * 4u + 81u] = 0u;
				}
				if (((v289 < 0f) & ((v314 & 4u) != 0u)) & v315) {
					bonds_[v13 * 4u + 81u] = bitcast<u32>((-v289));
				}
				let v316 = select(4294967295u, v279, v315);
				let v317 = (v309 | select(0u, 33554432u, v315));
				let v318 = (v291 == 0f);
				var v319 = 0u;
				if (!v318) {
					let v320 = v9 * 4u + v280;
					let v321 = u32(atomicLoad(&bond_flags_[v320]));
					v319 = v321;
				}
				let v322 = (v319 | v11);
				let v323 = (((v319 & 1u) != 0u) & ((v322 & 2u) == 0u));
				if (!(v318 | v323)) {
					bonds_[v13 * 4u + 74u] = v6;
					bonds_[v13 * 4u + 82u] = 0u;
				}
				if (((v291 < 0f) & ((v322 & 4u) != 0u)) & v323) {
					bonds_[v13 * 4u + 82u] = bitcast<u32>((-v291));
				}
				let v324 = select(4294967295u, v280, v323);
				let v325 = (v317 | select(0u, 67108864u, v323));
				let v326 = (v293 == 0f);
				var v327 = 0u;
				if (!v326) {
					let v328 = v9 * 4u + v281;
					let v329 = u32(atomicLoad(&bond_flags_[v328]));
					v327 = v329;
				}
				let v330 = (v327 | v11);
				let v331 = (((v327 & 1u) != 0u) & ((v330 & 2u) == 0u));
				if (!(v326 | v331)) {
					bonds_[v13 * 4u + 75u] = v6;
					bonds_[v13 * 4u + 83u] = 0u;
				}
				if (((v293 < 0f) & ((v330 & 4u) != 0u)) & v331) {
					bonds_[v13 * 4u + 83u] = bitcast<u32>((-v293));
				}
				let v332 = select(4294967295u, v281, v331);
				let v333 = (v325 | select(0u, 134217728u, v331));
				let v334 = (v295 == 0f);
				var v335 = 0u;
				if (!v334) {
					let v336 = v9 * 4u + v282;
					let v337 = u32(atomicLoad(&bond_flags_[v336]));
					v335 = v337;
				}
				let v338 = (v335 | v11);
				let v339 = (((v335 & 1u) != 0u) & ((v338 & 2u) == 0u));
				if (!(v334 | v339)) {
					bonds_[v13 * 4u + 76u] = v6;
					bonds_[v13 * 4u + 84u] = 0u;
				}
				if (((v295 < 0f) & ((v338 & 4u) != 0u)) & v339) {
					bonds_[v13 * 4u + 84u] = bitcast<u32>((-v295));
				}
				let v340 = select(4294967295u, v282, v339);
				let v341 = (v333 | select(0u, 268435456u, v339));
				let v342 = (v297 == 0f);
				var v343 = 0u;
				if (!v342) {
					let v344 = v9 * 4u + v283;
					let v345 = u32(atomicLoad(&bond_flags_[v344]));
					v343 = v345;
				}
				let v346 = (v343 | v11);
				let v347 = (((v343 & 1u) != 0u) & ((v346 & 2u) == 0u));
				if (!(v342 | v347)) {
					bonds_[v13 * 4u + 77u] = v6;
					bonds_[v13 * 4u + 85u] = 0u;
				}
				if (((v297 < 0f) & ((v346 & 4u) != 0u)) & v347) {
					bonds_[v13 * 4u + 85u] = bitcast<u32>((-v297));
				}
				let v348 = select(4294967295u, v283, v347);
				let v349 = (v341 | select(0u, 536870912u, v347));
				let v350 = (v299 == 0f);
				var v351 = 0u;
				if (!v350) {
					let v352 = v9 * 4u + v284;
					let v353 = u32(atomicLoad(&bond_flags_[v352]));
					v351 = v353;
				}
				let v354 = (v351 | v11);
				let v355 = (((v351 & 1u) != 0u) & ((v354 & 2u) == 0u));
				if (!(v350 | v355)) {
					bonds_[v13 * 4u + 78u] = v6;
					bonds_[v13 * 4u + 86u] = 0u;
				}
				if (((v299 < 0f) & ((v354 & 4u) != 0u)) & v355) {
					bonds_[v13 * 4u + 86u] = bitcast<u32>((-v299));
				}
				let v356 = select(4294967295u, v284, v355);
				let v357 = (v349 | select(0u, 1073741824u, v355));
				let v358 = (v301 == 0f);
				var v359 = 0u;
				if (!v358) {
					let v360 = v9 * 4u + v285;
					let v361 = u32(atomicLoad(&bond_flags_[v360]));
					v359 = v361;
				}
				let v362 = (v359 | v11);
				let v363 = (((v359 & 1u) != 0u) & ((v362 & 2u) == 0u));
				if (!(v358 | v363)) {
					bonds_[v13 * 4u + 79u] = v6;
					bonds_[v13 * 4u + 87u] = 0u;
				}
				if (((v301 < 0f) & ((v362 & 4u) != 0u)) & v363) {
					bonds_[v13 * 4u + 87u] = bitcast<u32>((-v301));
				}
				let v364 = select(4294967295u, v285, v363);
				let v365 = (v357 | select(0u, 2147483648u, v363));
				let v366 = signature_[11u].z;
				let v367 = v366 + v6;
				let v368 = point_[v367];
				let v369 = bitcast<f32>(v368.x);
				let v370 = bitcast<f32>(v368.y);
				let v371 = bitcast<f32>(v368.z);
				let v372 = signature_[1u].x;
				let v373 = v372 * 4u + v6;
				let v374 = neighbor_count_[v373];
				var v375 = v365;
				var v376 = false;
				var v377 = v365;
				if ((v374 + 4294967295u) < 4294967294u) {
					let v378 = signature_[0u].z;
					let v379 = signature_[2u].x;
					let v380 = (v379 > 2097152u);
					let v381 = (((signature_[1u].z + 5u) / 6u) << 2u);
					let v382 = (0.5f / bitcast<f32>(signature_[3u].x));
					let v383 = v378 + v6;
					let v384 = v378 * 4u + v6;
					var v385 = 0u;
					var v386 = 0u;
					var v387 = 0u;
					var v388 = 0u;
					var v389 = 0u;
					var v390 = 0u;
					var v391 = 0u;
					var v392 = v365;
					var v393 = false;
					var v394 = v365;
					var v395 = u32();
					var v396 = bool();
					var v397 = u32();
					loop {
						let v398 = v385;
						let v399 = v386;
						let v400 = v387;
						let v401 = v388;
						let v402 = v389;
						let v403 = v390;
						let v404 = v391;
						let v405 = v392;
						let v406 = v393;
						let v407 = v394;
						let v408 = (v404 / 6u);
						var v409 = v403;
						var v410 = v402;
						var v411 = v401;
						var v412 = v400;
						var v413 = v399;
						var v414 = v398;
						if ((v408 * 4294967290u) == (0u - v404)) {
							let v415 = v383 + (v408 * v379);
							let v416 = neighbors_[v415 * 4u];
							let v417 = neighbors_[v415 * 4u + 1u];
							let v418 = neighbors_[v415 * 4u + 2u];
							let v419 = neighbors_[v415 * 4u + 3u];
							var v420 = 0u;
							if v380 {
								let v421 = v384 + ((v408 + v381) * v379);
								let v422 = neighbors_[v421];
								v420 = v422;
							}
							let v423 = (v416 & 2097151u);
							let v424 = (rotate_in(v417, v416, 11u) & 2097151u);
							let v425 = (v417 >> 10u);
							let v426 = (v418 & 2097151u);
							let v427 = (rotate_in(v419, v418, 11u) & 2097151u);
							let v428 = (v419 >> 10u);
							var v429 = v423;
							var v430 = v424;
							var v431 = v425;
							var v432 = v426;
							var v433 = v427;
							var v434 = v428;
							if (v420 != 0u) {
								v429 = (((v420 << 21u) & 31457280u) | v423);
								v430 = (((v420 << 17u) & 31457280u) | v424);
								v431 = (((v420 << 13u) & 31457280u) | v425);
								v432 = (((v420 << 9u) & 31457280u) | v426);
								v433 = (((v420 << 5u) & 31457280u) | v427);
								v434 = (((v420 << 1u) & 31457280u) | v428);
							}
							v409 = v429;
							v410 = v430;
							v411 = v431;
							v412 = v432;
							v413 = v433;
							v414 = v434;
						}
						let v435 = (((((select(0u, 2u, (v52 == v409)) | u32((v44 == v409))) | select(0u, 4u, (v60 == v409))) | select(0u, 8u, (v68 == v409))) | select(0u, 16u, (v76 == v409))) | select(0u, 32u, (v84 == v409)));
						let v436 = (((((v435 | select(0u, 64u, (v92 == v409))) | select(0u, 128u, (v100 == v409))) | select(0u, 256u, (v132 == v409))) | select(0u, 512u, (v140 == v409))) | select(0u, 1024u, (v148 == v409)));
						let v437 = (((((v436 | select(0u, 2048u, (v156 == v409))) | select(0u, 4096u, (v164 == v409))) | select(0u, 8192u, (v172 == v409))) | select(0u, 16384u, (v180 == v409))) | select(0u, 32768u, (v188 == v409)));
						let v438 = ((((v437 | select(0u, 65536u, (v220 == v409))) | select(0u, 131072u, (v228 == v409))) | select(0u, 262144u, (v236 == v409))) | select(0u, 524288u, (v244 == v409)));
						let v439 = ((((v438 | select(0u, 1048576u, (v252 == v409))) | select(0u, 2097152u, (v260 == v409))) | select(0u, 4194304u, (v268 == v409))) | select(0u, 8388608u, (v276 == v409)));
						let v440 = ((((v439 | select(0u, 16777216u, (v308 == v409))) | select(0u, 33554432u, (v316 == v409))) | select(0u, 67108864u, (v324 == v409))) | select(0u, 134217728u, (v332 == v409)));
						let v441 = ((((v440 | select(0u, 268435456u, (v340 == v409))) | select(0u, 536870912u, (v348 == v409))) | select(0u, 1073741824u, (v356 == v409))) | select(0u, 2147483648u, (v364 == v409)));
						let v442 = (v405 & (v441 ^ 4294967295u));
						var v443 = v407;
						var v444 = v406;
						if (v441 == 0u) {
							let v445 = v366 + v409;
							let v446 = point_[v445];
							let v447 = (bitcast<f32>(v446.x) - v369);
							let v448 = (bitcast<f32>(v446.y) - v370);
							let v449 = (bitcast<f32>(v446.z) - v371);
							let v450 = (v382 * sqrt((((v447 * v447) + (v448 * v448)) + (v449 * v449))));
							var v451 = v406;
							var v452 = v407;
							if (v450 < 1.838f) {
								let v453 = v9 * 4u + v409;
								let v454 = u32(atomicLoad(&bond_flags_[v453]));
								var v455 = v406;
								var v456 = v407;
								if ((v454 & 1u) != 0u) {
									var v457 = true;
									var v458 = 4294967295u;
									if (v407 != 4294967295u) {
										let v459 = countTrailingZeros((v407 ^ 4294967295u));
										let v460 = (v459 & 7u);
										let v461 = v13 + (v459 >> 3u) * 6u;
										let v462 = v461 * 4u + v460;
										bonds_[v462] = v409;
										let v463 = v461 * 4u + v460;
										bonds_[v463 + 8u] = bitcast<u32>(select(v450, (-v450), (((v454 | v11) & 6u) == 0u)));
										let v464 = v461 * 4u + v460;
										bonds_[v464 + 16u] = 0u;
										v457 = v406;
										v458 = ((1u << v459) | v407);
									}
									v455 = v457;
									v456 = v458;
								}
								v451 = v455;
								v452 = v456;
							}
							v443 = v452;
							v444 = v451;
						}
						let v465 = (v404 + 1u);
						if (v465 == v374) {
							v395 = v443;
							v396 = v444;
							v397 = v442;
							break;
						}
						else {
							v385 = v6;
							v386 = v414;
							v387 = v413;
							v388 = v412;
							v389 = v411;
							v390 = v410;
							v391 = v465;
							v392 = v442;
							v393 = v444;
							v394 = v443;
							continue;
						}
					}
					v375 = v397;
					v376 = v396;
					v377 = v395;
				}
				var v466 = v376;
				var v467 = v377;
				if (v375 != 0u) {
					let v468 = (0.5f / bitcast<f32>(signature_[3u].x));
					var v469 = v375;
					var v470 = v376;
					var v471 = v377;
					var v472 = u32();
					var v473 = bool();
					loop {
						let v474 = v469;
						let v475 = v470;
						let v476 = v471;
						let v477 = countTrailingZeros(v474);
						let v478 = v13 + (v477 >> 3u) * 6u;
						let v479 = (v477 & 7u);
						let v480 = v478 * 4u + v479;
						let v481 = bonds_[v480];
						let v482 = v366 + v481;
						let v483 = point_[v482];
						let v484 = (bitcast<f32>(v483.x) - v369);
						let v485 = (bitcast<f32>(v483.y) - v370);
						let v486 = (bitcast<f32>(v483.z) - v371);
						var v487 = v476;
						var v488 = v475;
						if (!((v468 * sqrt((((v484 * v484) + (v485 * v485)) + (v486 * v486)))) > 2.178f)) {
							let v489 = v478 * 4u + v479;
							bonds_[v480] = v6;
							bonds_[v489 + 8u] = 0u;
							v487 = ((1u << v477) ^ v476);
							v488 = true;
						}
						let v490 = ((v474 + 4294967295u) & v474);
						if (v490 == 0u) {
							v472 = v487;
							v473 = v488;
							break;
						}
						else {
							v469 = v490;
							v470 = v488;
							v471 = v487;
							continue;
						}
					}
					v466 = v473;
					v467 = v472;
				}
				let v491 = signature_[12u].z;
				let v492 = v491 + v6 * 2u;
				bond_state_[v492 + 1u].z = v467;
				if v466 {
					atomicOr(&bond_flags_[v10], u32(8u));
				}
			}
		}
	}
}
