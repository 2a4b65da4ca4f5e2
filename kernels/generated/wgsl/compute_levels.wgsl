@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(3) var<storage, read> block_numbers_: array<u32>;
@group(0) @binding(5) var<storage, read> blocks_: array<u32>;
@group(0) @binding(7) var<storage, read> node_sums_: array<u32>;
@group(0) @binding(9) var<storage, read_write> node_levels_: array<u32>;
@group(0) @binding(11) var<storage, read_write> slab_insides_: array<u32>;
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
		let v7 = (v6 >> 2u);
		let v8 = signature_[1u].z;
		let v9 = v8 * 4u + signature_[1u].x;
		let v10 = block_numbers_[v9];
		if (v7 < min(v10, signature_[3u].x)) {
			let v11 = (lane & 3u);
			let v12 = signature_[2u].z;
			let v13 = v12 + v7 * 8u;
			let v14 = signature_[3u].z;
			let v15 = (v6 << 4u);
			let v16 = signature_[4u].z;
			let v17 = (v11 << 4u);
			let v18 = ((v17 + 48u) & 48u);
			let v19 = ((v17 + 16u) & 48u);
			let v20 = (((v11 + 3u) >> 2u) * 36u);
			let v21 = v14 + u32(i32(v18) >> 2u);
			let v22 = v14 + u32(i32(v17) >> 2u);
			let v23 = (((v11 + 5u) >> 2u) * 36u);
			let v24 = v14 + u32(i32(v19) >> 2u);
			var v25 = 0u;
			var v26 = 0u;
			var v27 = 0u;
			var v28 = 0u;
			var v29 = 0u;
			var v30 = 0u;
			var v31 = 0u;
			var v32 = 0u;
			var v33 = 0u;
			var v34 = 0u;
			var v35 = 0u;
			var v36 = 0u;
			var v37 = 0u;
			var v38 = 0u;
			var v39 = 0u;
			var v40 = 0u;
			var v41 = 0u;
			var v42 = 0u;
			var v43 = u32();
			loop {
				let v44 = v25;
				let v45 = v26;
				let v46 = v27;
				let v47 = v28;
				let v48 = v29;
				let v49 = v30;
				let v50 = v31;
				let v51 = v32;
				let v52 = v33;
				let v53 = v34;
				let v54 = v35;
				let v55 = v36;
				let v56 = v37;
				let v57 = v38;
				let v58 = v39;
				let v59 = v40;
				let v60 = v41;
				let v61 = v42;
				let v62 = (v61 << 2u);
				let v63 = ((v62 + 12u) & 12u);
				let v64 = v13 * 4u + u32(i32((((v61 + 3u) >> 2u) * 12u)) >> 2u);
				let v65 = v64 + u32(i32(v20) >> 2u);
				let v66 = blocks_[v65 + 4u];
				let v67 = (((v66 << 6u) | v18) | v63);
				var v68 = 0u;
				if (!select((v67 == 4294967292u), true, (v66 == 4294967295u))) {
					let v69 = v14 + u32(i32(v67) >> 2u);
					let v70 = node_sums_[v69 * 4u + 3u];
					v68 = v70;
				}
				let v71 = (v68 & 65535u);
				let v72 = (v68 >> 16u);
				let v73 = blocks_[v65 + 5u];
				let v74 = (v73 == 4294967295u);
				let v75 = (!v74);
				var v76 = 0u;
				if v75 {
					let v77 = v21 + u32(i32((v73 << 8u)) >> 4u);
					let v78 = v77 + u32(i32(v63) >> 2u);
					let v79 = node_sums_[v78 * 4u];
					v76 = v79;
				}
				let v80 = (v76 & 65535u);
				let v81 = (v76 >> 16u);
				var v82 = 0u;
				if v75 {
					let v83 = v21 + u32(i32((v73 << 8u)) >> 4u);
					let v84 = v83 + u32(i32(v63) >> 2u);
					let v85 = node_sums_[v84 * 4u + 1u];
					v82 = v85;
				}
				let v86 = (v82 & 65535u);
				let v87 = (v82 >> 16u);
				var v88 = 0u;
				if v75 {
					let v89 = v21 + u32(i32((v73 << 8u)) >> 4u);
					let v90 = v89 + u32(i32(v63) >> 2u);
					let v91 = node_sums_[v90 * 4u + 2u];
					v88 = v91;
				}
				let v92 = (v88 & 65535u);
				let v93 = (v88 >> 16u);
				let v94 = (((v73 << 6u) | v18) | v63);
				var v95 = 0u;
				if (!select((v94 == 4294967292u), true, v74)) {
					let v96 = v14 + u32(i32(v94) >> 2u);
					let v97 = node_sums_[v96 * 4u + 3u];
					v95 = v97;
				}
				let v98 = (v95 & 65535u);
				let v99 = (v95 >> 16u);
				let v100 = blocks_[v65 + 6u];
				var v101 = 0u;
				if (v100 != 4294967295u) {
					let v102 = v21 + u32(i32((v100 << 8u)) >> 4u);
					let v103 = v102 + u32(i32(v63) >> 2u);
					let v104 = node_sums_[v103 * 4u];
					v101 = v104;
				}
				let v105 = (v101 & 65535u);
				let v106 = (v101 >> 16u);
				let v107 = blocks_[v64 + 13u];
				let v108 = (((v107 << 6u) | v17) | v63);
				var v109 = 0u;
				if (!select((v108 == 4294967292u), true, (v107 == 4294967295u))) {
					let v110 = v14 + u32(i32(v108) >> 2u);
					let v111 = node_sums_[v110 * 4u + 3u];
					v109 = v111;
				}
				let v112 = (((v109 << 1u) & 131070u) + v71);
				let v113 = (((v109 >> 15u) & 131070u) + v72);
				let v114 = blocks_[v64 + 14u];
				let v115 = (v114 == 4294967295u);
				let v116 = (!v115);
				var v117 = 0u;
				if v116 {
					let v118 = v22 + u32(i32((v114 << 8u)) >> 4u);
					let v119 = v118 + u32(i32(v63) >> 2u);
					let v120 = node_sums_[v119 * 4u];
					v117 = v120;
				}
				let v121 = (((v117 << 1u) & 131070u) + v80);
				let v122 = (((v117 >> 15u) & 131070u) + v81);
				var v123 = 0u;
				if v116 {
					let v124 = v22 + u32(i32((v114 << 8u)) >> 4u);
					let v125 = v124 + u32(i32(v63) >> 2u);
					let v126 = node_sums_[v125 * 4u + 1u];
					v123 = v126;
				}
				let v127 = (((v123 << 1u) & 131070u) + v86);
				let v128 = (((v123 >> 15u) & 131070u) + v87);
				var v129 = 0u;
				if v116 {
					let v130 = v22 + u32(i32((v114 << 8u)) >> 4u);
					let v131 = v130 + u32(i32(v63) >> 2u);
					let v132 = node_sums_[v131 * 4u + 2u];
					v129 = v132;
				}
				let v133 = (((v129 << 1u) & 131070u) + v92);
				let v134 = (((v129 >> 15u) & 131070u) + v93);
				let v135 = (((v114 << 6u) | v17) | v63);
				var v136 = 0u;
				if (!select((v135 == 4294967292u), true, v115)) {
					let v137 = v14 + u32(i32(v135) >> 2u);
					let v138 = node_sums_[v137 * 4u + 3u];
					v136 = v138;
				}
				let v139 = (((v136 << 1u) & 131070u) + v98);
				let v140 = (((v136 >> 15u) & 131070u) + v99);
				let v141 = blocks_[v64 + 15u];
				var v142 = 0u;
				if (v141 != 4294967295u) {
					let v143 = v22 + u32(i32((v141 << 8u)) >> 4u);
					let v144 = v143 + u32(i32(v63) >> 2u);
					let v145 = node_sums_[v144 * 4u];
					v142 = v145;
				}
				let v146 = (((v142 << 1u) & 131070u) + v105);
				let v147 = (((v142 >> 15u) & 131070u) + v106);
				let v148 = v64 + u32(i32(v23) >> 2u);
				let v149 = blocks_[v148 + 4u];
				let v150 = (((v149 << 6u) | v19) | v63);
				var v151 = 0u;
				if (!select((v150 == 4294967292u), true, (v149 == 4294967295u))) {
					let v152 = v14 + u32(i32(v150) >> 2u);
					let v153 = node_sums_[v152 * 4u + 3u];
					v151 = v153;
				}
				let v154 = (v112 + (v151 & 65535u));
				let v155 = (v113 + (v151 >> 16u));
				let v156 = blocks_[v148 + 5u];
				let v157 = (v156 == 4294967295u);
				let v158 = (!v157);
				var v159 = 0u;
				if v158 {
					let v160 = v24 + u32(i32((v156 << 8u)) >> 4u);
					let v161 = v160 + u32(i32(v63) >> 2u);
					let v162 = node_sums_[v161 * 4u];
					v159 = v162;
				}
				let v163 = (v121 + (v159 & 65535u));
				let v164 = (v122 + (v159 >> 16u));
				var v165 = 0u;
				if v158 {
					let v166 = v24 + u32(i32((v156 << 8u)) >> 4u);
					let v167 = v166 + u32(i32(v63) >> 2u);
					let v168 = node_sums_[v167 * 4u + 1u];
					v165 = v168;
				}
				let v169 = (v127 + (v165 & 65535u));
				let v170 = (v128 + (v165 >> 16u));
				var v171 = 0u;
				if v158 {
					let v172 = v24 + u32(i32((v156 << 8u)) >> 4u);
					let v173 = v172 + u32(i32(v63) >> 2u);
					let v174 = node_sums_[v173 * 4u + 2u];
					v171 = v174;
				}
				let v175 = (v133 + (v171 & 65535u));
				let v176 = (v134 + (v171 >> 16u));
				let v177 = (((v156 << 6u) | v19) | v63);
				var v178 = 0u;
				if (!select((v177 == 4294967292u), true, v157)) {
					let v179 = v14 + u32(i32(v177) >> 2u);
					let v180 = node_sums_[v179 * 4u + 3u];
					v178 = v180;
				}
				let v181 = (v139 + (v178 & 65535u));
				let v182 = (v140 + (v178 >> 16u));
				let v183 = blocks_[v148 + 6u];
				var v184 = 0u;
				if (v183 != 4294967295u) {
					let v185 = v24 + u32(i32((v183 << 8u)) >> 4u);
					let v186 = v185 + u32(i32(v63) >> 2u);
					let v187 = node_sums_[v186 * 4u];
					v184 = v187;
				}
				let v188 = (v184 & 65535u);
				let v189 = (v184 >> 16u);
				let v190 = (v61 >= 2u);
				let v191 = ((v154 + (v163 << 1u)) + v169);
				let v192 = ((v155 + (v164 << 1u)) + v170);
				var v193 = v60;
				if v190 {
					let v194 = (v62 + 4294967288u);
					let v195 = (v194 + v15);
					let v196 = (f32((((v48 << 1u) + v44) + v191)) * 1.5258789e-05f);
					let v197 = min(((v196 + (f32((((v56 << 1u) + v52) + v192)) * 1.5258789e-05f)) + (-0.5f)), ((v196 + (-0.2f)) * 2.5f));
					let v198 = v14 + u32(i32(v195) >> 2u);
					let v199 = node_sums_[v198 * 4u];
					let v200 = select(v197, min(v197, (-0.001f)), ((v199 & 65535u) == 0u));
					let v201 = v16 + u32(i32(v195) >> 2u);
					node_levels_[v201 * 4u] = bitcast<u32>(v200);
					v193 = ((u32((v200 > 0f)) << v194) | v60);
				}
				let v202 = (((v169 << 1u) + v163) + v175);
				let v203 = (((v170 << 1u) + v164) + v176);
				var v204 = v193;
				if v190 {
					let v205 = (v62 + 4294967289u);
					let v206 = (v205 + v15);
					let v207 = (f32((((v49 << 1u) + v45) + v202)) * 1.5258789e-05f);
					let v208 = min(((v207 + (f32((((v57 << 1u) + v53) + v203)) * 1.5258789e-05f)) + (-0.5f)), ((v207 + (-0.2f)) * 2.5f));
					let v209 = v14 * 4u + v206;
					let v210 = node_sums_[v209];
					let v211 = select(v208, min(v208, (-0.001f)), ((v210 & 65535u) == 0u));
					let v212 = v16 * 4u + v206;
					node_levels_[v212] = bitcast<u32>(v211);
					v204 = ((u32((v211 > 0f)) << v205) | v193);
				}
				let v213 = (((v175 << 1u) + v169) + v181);
				let v214 = (((v176 << 1u) + v170) + v182);
				var v215 = v204;
				if v190 {
					let v216 = (v62 + 4294967290u);
					let v217 = (v216 + v15);
					let v218 = (f32((((v50 << 1u) + v46) + v213)) * 1.5258789e-05f);
					let v219 = min(((v218 + (f32((((v58 << 1u) + v54) + v214)) * 1.5258789e-05f)) + (-0.5f)), ((v218 + (-0.2f)) * 2.5f));
					let v220 = v14 * 2u + u32(i32(v217) >> 1u);
					let v221 = node_sums_[v220 * 2u];
					let v222 = select(v219, min(v219, (-0.001f)), ((v221 & 65535u) == 0u));
					let v223 = v16 * 2u + u32(i32(v217) >> 1u);
					node_levels_[v223 * 2u] = bitcast<u32>(v222);
					v215 = ((u32((v222 > 0f)) << v216) | v204);
				}
				let v224 = (((v146 + v175) + (v181 << 1u)) + v188);
				let v225 = (((v147 + v176) + (v182 << 1u)) + v189);
				var v226 = v215;
				if v190 {
					let v227 = (v62 + 4294967291u);
					let v228 = (v227 + v15);
					let v229 = (f32((((v51 << 1u) + v47) + v224)) * 1.5258789e-05f);
					let v230 = min(((v229 + (f32((((v59 << 1u) + v55) + v225)) * 1.5258789e-05f)) + (-0.5f)), ((v229 + (-0.2f)) * 2.5f));
					let v231 = v14 * 4u + v228;
					let v232 = node_sums_[v231];
					let v233 = select(v230, min(v230, (-0.001f)), ((v232 & 65535u) == 0u));
					let v234 = v16 * 4u + v228;
					node_levels_[v234] = bitcast<u32>(v233);
					v226 = ((u32((v233 > 0f)) << v227) | v215);
				}
				let v235 = (v61 + 1u);
				if (v235 == 6u) {
					v43 = v226;
					break;
				}
				else {
					v25 = v48;
					v26 = v49;
					v27 = v50;
					v28 = v51;
					v29 = v191;
					v30 = v202;
					v31 = v213;
					v32 = v224;
					v33 = v56;
					v34 = v57;
					v35 = v58;
					v36 = v59;
					v37 = v192;
					v38 = v203;
					v39 = v214;
					v40 = v225;
					v41 = v226;
					v42 = v235;
					continue;
				}
			}
			let v236 = signature_[5u].z;
			let v237 = v236 * 4u + v6;
			slab_insides_[v237] = v43;
		}
	}
}
