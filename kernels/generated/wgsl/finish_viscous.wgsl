@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(19) var<uniform> materials_: array<vec4u, 80>;
@group(0) @binding(25) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(27) var<storage, read> bodies_: array<vec2u>;
@group(0) @binding(29) var<storage, read_write> impulse_sums_: array<atomic<u32>>;
@group(0) @binding(34) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(35) var<storage, read> pressure_point_: array<vec4u>;
@group(0) @binding(36) var<storage, read> viscous_start_: array<vec4u>;
@group(0) @binding(37) var<storage, read> viscous_change_: array<vec4u>;
@group(0) @binding(38) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(39) var<storage, read_write> state_: array<atomic<u32>>;
@group(0) @binding(40) var<storage, read_write> point_: array<vec4u>;
@group(0) @binding(41) var<storage, read_write> nearby_: array<vec2u>;
@group(0) @binding(42) var<storage, read_write> near_colliders_: array<u32>;
@group(0) @binding(43) var<storage, read> viscous_history_: array<vec4u>;
@group(0) @binding(44) var<storage, read_write> motion_: array<vec4u>;
@group(0) @binding(45) var<storage, read_write> motion_next_: array<vec4u>;
fn wide_from_float(x: f32) -> vec2u {
	let size = trunc(abs(x));
	let high = floor(size * 0x1p-32f);
	return negate_if(vec2u(u32(size - high * 0x1p32f), u32(high)), x < 0.0);
}
fn negate_if(x: vec2u, negates: bool) -> vec2u {
	return select(x, wide_add(~x, vec2u(1u, 0u)), negates);
}
fn wide_add(a: vec2u, b: vec2u) -> vec2u {
	return a + b + vec2u(0u, u32(a.x > ~b.x));
}
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var stack: array<u32, 65>;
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
		let v7 = signature_[19u].z;
		let v8 = u32(atomicLoad(&state_[v7 * 4u]));
		if (v6 < v8) {
			let v9 = signature_[17u].z;
			let v10 = v9 + v6;
			let v11 = pressure_point_[v10];
			let v12 = bitcast<f32>(v11.x);
			let v13 = bitcast<f32>(v11.y);
			let v14 = bitcast<f32>(v11.z);
			let v15 = signature_[18u].x;
			let v16 = v15 + v6;
			let v17 = viscous_start_[v16];
			let v18 = bitcast<f32>(v17.x);
			let v19 = bitcast<f32>(v17.y);
			let v20 = bitcast<f32>(v17.z);
			let v21 = bitcast<f32>(v17.w);
			let v22 = signature_[22u].x;
			let v23 = v22 + v6;
			let v24 = motion_[v23];
			let v25 = bitcast<f32>(v24.x);
			let v26 = bitcast<f32>(v24.y);
			let v27 = bitcast<f32>(v24.z);
			let v28 = signature_[9u].z;
			let v29 = v28 + ((v24.w >> 24u) & 15u) * 5u;
			let v30 = signature_[18u].z;
			let v31 = v30 + v6;
			let v32 = viscous_change_[v31];
			let v33 = (v18 + bitcast<f32>(v32.x));
			let v34 = (v19 + bitcast<f32>(v32.y));
			let v35 = (v20 + bitcast<f32>(v32.z));
			motion_[v23].x = bitcast<u32>(v18);
			motion_[v23].y = bitcast<u32>(v19);
			motion_[v23].z = bitcast<u32>(v20);
			var v36 = f32();
			var v37 = f32();
			var v38 = f32();
			var v39 = true;
			if (materials_[v29 + 4u].x != 0u) {
				let v40 = signature_[20u].x;
				let v41 = v40 + v6;
				let v42 = signature_[20u].z;
				let v43 = (signature_[20u].w == 0u);
				var v44 = v43;
				if (!v43) {
					let v45 = point_[v41];
					let v46 = (bitcast<f32>(v45.x) - v12);
					let v47 = (bitcast<f32>(v45.y) - v13);
					let v48 = (bitcast<f32>(v45.z) - v14);
					var v49 = true;
					if (!(((v48 * v48) + ((v47 * v47) + (v46 * v46))) > 0f)) {
						var v50 = false;
						if ((((v25 * v25) + (v26 * v26)) + (v27 * v27)) == 0f) {
							let v51 = v42 * 2u + v6;
							let v52 = nearby_[v51];
							v50 = (bitcast<f32>(v52.y) > (bitcast<f32>(signature_[0u].z) * select(3.2f, 2.5f, (signature_[8u].z == 0u))));
						}
						v49 = v50;
					}
					v44 = v49;
				}
				var v53 = v35;
				var v54 = v34;
				var v55 = v33;
				if v44 {
					let v56 = bitcast<f32>(signature_[1u].x);
					let v57 = (v12 + (v33 * v56));
					let v58 = (v13 + (v34 * v56));
					let v59 = (v14 + (v35 * v56));
					let v60 = bitcast<f32>(signature_[1u].y);
					let v61 = (bitcast<f32>(signature_[0u].z) * 0.5f);
					var v62 = v59;
					var v63 = v58;
					var v64 = v57;
					var v65 = v35;
					var v66 = v34;
					var v67 = v33;
					if (signature_[8u].x != 0u) {
						let v68 = bitcast<f32>(signature_[6u].x);
						let v69 = bitcast<f32>(signature_[6u].y);
						let v70 = bitcast<f32>(signature_[6u].z);
						let v71 = (((v68 * v68) + (v69 * v69)) + (v70 * v70));
						var v72 = f32();
						var v73 = f32();
						var v74 = f32();
						var v75 = f32();
						var v76 = f32();
						var v77 = f32();
						var v78 = f32();
						var v79 = f32();
						var v80 = f32();
						var v81 = true;
						if (!((abs(v60) * v71) < 1e-20f)) {
							let v82 = sqrt(v71);
							let v83 = (v82 * (-v60));
							let v84 = (1f / v82);
							let v85 = (v68 * v84);
							let v86 = (v69 * v84);
							let v87 = (v70 * v84);
							let v88 = (abs(v83) < 0.03f);
							var v89 = f32();
							var v90 = true;
							if (!v88) {
								v89 = sin(v83);
								v90 = false;
							}
							var v91 = v89;
							if v90 {
								v91 = (v83 * (1f - ((v83 * v83) / 6f)));
							}
							let v92 = select((1f - cos(v83)), (v83 * (v91 * 0.5f)), v88);
							let v93 = bitcast<f32>(signature_[2u].y);
							let v94 = bitcast<f32>(signature_[2u].z);
							let v95 = bitcast<f32>(signature_[2u].w);
							let v96 = ((v86 * v95) - (v87 * v94));
							let v97 = ((v87 * v93) - (v85 * v95));
							let v98 = ((v85 * v94) - (v86 * v93));
							let v99 = bitcast<f32>(signature_[3u].x);
							let v100 = bitcast<f32>(signature_[3u].y);
							let v101 = bitcast<f32>(signature_[3u].z);
							let v102 = ((v86 * v101) - (v87 * v100));
							let v103 = ((v87 * v99) - (v85 * v101));
							let v104 = ((v85 * v100) - (v86 * v99));
							let v105 = bitcast<f32>(signature_[3u].w);
							let v106 = bitcast<f32>(signature_[4u].x);
							let v107 = bitcast<f32>(signature_[4u].y);
							let v108 = ((v86 * v107) - (v87 * v106));
							let v109 = ((v87 * v105) - (v85 * v107));
							let v110 = ((v85 * v106) - (v86 * v105));
							v72 = ((v107 + (v91 * v110)) + (v92 * ((v85 * v109) - (v86 * v108))));
							v73 = ((v106 + (v91 * v109)) + (v92 * ((v87 * v108) - (v85 * v110))));
							v74 = ((v105 + (v91 * v108)) + (v92 * ((v86 * v110) - (v87 * v109))));
							v75 = ((v101 + (v91 * v104)) + (v92 * ((v85 * v103) - (v86 * v102))));
							v76 = ((v100 + (v91 * v103)) + (v92 * ((v87 * v102) - (v85 * v104))));
							v77 = ((v99 + (v91 * v102)) + (v92 * ((v86 * v104) - (v87 * v103))));
							v78 = ((v93 + (v91 * v96)) + (v92 * ((v86 * v98) - (v87 * v97))));
							v79 = ((v94 + (v91 * v97)) + (v92 * ((v87 * v96) - (v85 * v98))));
							v80 = ((v95 + (v91 * v98)) + (v92 * ((v85 * v97) - (v86 * v96))));
							v81 = false;
						}
						var v111 = v80;
						var v112 = v79;
						var v113 = v78;
						var v114 = v77;
						var v115 = v76;
						var v116 = v75;
						var v117 = v74;
						var v118 = v73;
						var v119 = v72;
						if v81 {
							v111 = bitcast<f32>(signature_[2u].w);
							v112 = bitcast<f32>(signature_[2u].z);
							v113 = bitcast<f32>(signature_[2u].y);
							v114 = bitcast<f32>(signature_[3u].x);
							v115 = bitcast<f32>(signature_[3u].y);
							v116 = bitcast<f32>(signature_[3u].z);
							v117 = bitcast<f32>(signature_[3u].w);
							v118 = bitcast<f32>(signature_[4u].x);
							v119 = bitcast<f32>(signature_[4u].y);
						}
						let v120 = bitcast<f32>(signature_[5u].y);
						let v121 = bitcast<f32>(signature_[5u].z);
						let v122 = bitcast<f32>(signature_[5u].w);
						let v123 = (bitcast<f32>(signature_[4u].z) - (v60 * v120));
						let v124 = (bitcast<f32>(signature_[4u].w) - (v60 * v121));
						let v125 = (bitcast<f32>(signature_[5u].x) - (v60 * v122));
						let v126 = (v57 - v123);
						let v127 = (v58 - v124);
						let v128 = (v59 - v125);
						let v129 = (((v113 * v126) + (v112 * v127)) + (v111 * v128));
						let v130 = (((v114 * v126) + (v115 * v127)) + (v116 * v128));
						let v131 = (((v117 * v126) + (v118 * v127)) + (v119 * v128));
						let v132 = max((bitcast<f32>(signature_[6u].w) - v61), 0f);
						let v133 = max((bitcast<f32>(signature_[7u].x) - v61), 0f);
						let v134 = max((bitcast<f32>(signature_[7u].y) - v61), 0f);
						let v135 = min(max(v129, (-v132)), v132);
						let v136 = min(max(v130, (-v133)), v133);
						let v137 = min(max(v131, (-v134)), v134);
						let v138 = (v135 == v129);
						let v139 = (v136 == v130);
						let v140 = (v137 == v131);
						var v141 = v59;
						var v142 = v58;
						var v143 = v57;
						var v144 = v35;
						var v145 = v34;
						var v146 = v33;
						if (!((v138 & v139) & v140)) {
							let v147 = ((v117 * v137) + ((v113 * v135) + (v114 * v136)));
							let v148 = ((v118 * v137) + ((v112 * v135) + (v115 * v136)));
							let v149 = ((v119 * v137) + ((v111 * v135) + (v116 * v136)));
							let v150 = (v120 + ((v69 * v149) - (v70 * v148)));
							let v151 = (v121 + ((v70 * v147) - (v68 * v149)));
							let v152 = (v122 + ((v68 * v148) - (v69 * v147)));
							let v153 = (v33 - v150);
							let v154 = (v34 - v151);
							let v155 = (v35 - v152);
							let v156 = (select((-0f), 1f, v138) * ((v111 * v155) + ((v113 * v153) + (v112 * v154))));
							let v157 = (select((-0f), 1f, v139) * ((v116 * v155) + ((v114 * v153) + (v115 * v154))));
							let v158 = (select((-0f), 1f, v140) * ((v119 * v155) + ((v117 * v153) + (v118 * v154))));
							v141 = (v125 + v149);
							v142 = (v124 + v148);
							v143 = (v123 + v147);
							v144 = (v152 + ((v119 * v158) + ((v111 * v156) + (v116 * v157))));
							v145 = (v151 + ((v118 * v158) + ((v112 * v156) + (v115 * v157))));
							v146 = (v150 + ((v117 * v158) + ((v113 * v156) + (v114 * v157))));
						}
						v62 = v141;
						v63 = v142;
						v64 = v143;
						v65 = v144;
						v66 = v145;
						v67 = v146;
					}
					point_[v41].x = bitcast<u32>(v64);
					point_[v41].y = bitcast<u32>(v63);
					point_[v41].z = bitcast<u32>(v62);
					v53 = v65;
					v54 = v66;
					v55 = v67;
				}
				v36 = v53;
				v37 = v54;
				v38 = v55;
				v39 = false;
			}
			var v159 = v36;
			var v160 = v37;
			var v161 = v38;
			if v39 {
				if (signature_[15u].z != 0u) {
					let v162 = signature_[21u].z;
					var v163 = 0f;
					var v164 = 0f;
					var v165 = 0f;
					if (signature_[21u].w != 0u) {
						let v166 = v162 + (((signature_[16u].z >> 1u) + 1u) * v6);
						let v167 = viscous_history_[v166];
						v163 = bitcast<f32>(v167.z);
						v164 = bitcast<f32>(v167.y);
						v165 = bitcast<f32>(v167.x);
					}
					let v168 = bitcast<f32>(signature_[0u].z);
					let v169 = (v168 * 3.2f);
					var v170 = 0f;
					var v171 = 0f;
					var v172 = 0f;
					var v173 = 0f;
					var v174 = 0f;
					var v175 = 0f;
					var v176 = 0f;
					var v177 = 0f;
					var v178 = 0f;
					var v179 = 0f;
					var v180 = 0f;
					var v181 = 0f;
					var v182 = 0u;
					if (signature_[8u].x != 0u) {
						let v183 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
						let v184 = bitcast<f32>(signature_[6u].x);
						let v185 = bitcast<f32>(signature_[6u].y);
						let v186 = bitcast<f32>(signature_[6u].z);
						let v187 = (((v184 * v184) + (v185 * v185)) + (v186 * v186));
						var v188 = f32();
						var v189 = f32();
						var v190 = f32();
						var v191 = f32();
						var v192 = f32();
						var v193 = f32();
						var v194 = f32();
						var v195 = f32();
						var v196 = f32();
						var v197 = true;
						if (!((abs(v183) * v187) < 1e-20f)) {
							let v198 = sqrt(v187);
							let v199 = (v198 * (-v183));
							let v200 = (1f / v198);
							let v201 = (v184 * v200);
							let v202 = (v185 * v200);
							let v203 = (v186 * v200);
							let v204 = (abs(v199) < 0.03f);
							var v205 = f32();
							var v206 = true;
							if (!v204) {
								v205 = sin(v199);
								v206 = false;
							}
							var v207 = v205;
							if v206 {
								v207 = (v199 * (1f - ((v199 * v199) / 6f)));
							}
							let v208 = select((1f - cos(v199)), (v199 * (v207 * 0.5f)), v204);
							let v209 = bitcast<f32>(signature_[2u].y);
							let v210 = bitcast<f32>(signature_[2u].z);
							let v211 = bitcast<f32>(signature_[2u].w);
							let v212 = ((v202 * v211) - (v203 * v210));
							let v213 = ((v203 * v209) - (v201 * v211));
							let v214 = ((v201 * v210) - (v202 * v209));
							let v215 = bitcast<f32>(signature_[3u].x);
							let v216 = bitcast<f32>(signature_[3u].y);
							let v217 = bitcast<f32>(signature_[3u].z);
							let v218 = ((v202 * v217) - (v203 * v216));
							let v219 = ((v203 * v215) - (v201 * v217));
							let v220 = ((v201 * v216) - (v202 * v215));
							let v221 = bitcast<f32>(signature_[3u].w);
							let v222 = bitcast<f32>(signature_[4u].x);
							let v223 = bitcast<f32>(signature_[4u].y);
							let v224 = ((v202 * v223) - (v203 * v222));
							let v225 = ((v203 * v221) - (v201 * v223));
							let v226 = ((v201 * v222) - (v202 * v221));
							v188 = ((v223 + (v207 * v226)) + (v208 * ((v201 * v225) - (v202 * v224))));
							v189 = ((v222 + (v207 * v225)) + (v208 * ((v203 * v224) - (v201 * v226))));
							v190 = ((v221 + (v207 * v224)) + (v208 * ((v202 * v226) - (v203 * v225))));
							v191 = ((v217 + (v207 * v220)) + (v208 * ((v201 * v219) - (v202 * v218))));
							v192 = ((v216 + (v207 * v219)) + (v208 * ((v203 * v218) - (v201 * v220))));
							v193 = ((v215 + (v207 * v218)) + (v208 * ((v202 * v220) - (v203 * v219))));
							v194 = ((v209 + (v207 * v212)) + (v208 * ((v202 * v214) - (v203 * v213))));
							v195 = ((v210 + (v207 * v213)) + (v208 * ((v203 * v212) - (v201 * v214))));
							v196 = ((v211 + (v207 * v214)) + (v208 * ((v201 * v213) - (v202 * v212))));
							v197 = false;
						}
						var v227 = v196;
						var v228 = v195;
						var v229 = v194;
						var v230 = v193;
						var v231 = v192;
						var v232 = v191;
						var v233 = v190;
						var v234 = v189;
						var v235 = v188;
						if v197 {
							v227 = bitcast<f32>(signature_[2u].w);
							v228 = bitcast<f32>(signature_[2u].z);
							v229 = bitcast<f32>(signature_[2u].y);
							v230 = bitcast<f32>(signature_[3u].x);
							v231 = bitcast<f32>(signature_[3u].y);
							v232 = bitcast<f32>(signature_[3u].z);
							v233 = bitcast<f32>(signature_[3u].w);
							v234 = bitcast<f32>(signature_[4u].x);
							v235 = bitcast<f32>(signature_[4u].y);
						}
						let v236 = (v12 - (bitcast<f32>(signature_[4u].z) - (v183 * bitcast<f32>(signature_[5u].y))));
						let v237 = (v13 - (bitcast<f32>(signature_[4u].w) - (v183 * bitcast<f32>(signature_[5u].z))));
						let v238 = (v14 - (bitcast<f32>(signature_[5u].x) - (v183 * bitcast<f32>(signature_[5u].w))));
						let v239 = (((v229 * v236) + (v228 * v237)) + (v227 * v238));
						let v240 = (((v230 * v236) + (v231 * v237)) + (v232 * v238));
						let v241 = (((v233 * v236) + (v234 * v237)) + (v235 * v238));
						let v242 = (bitcast<f32>(signature_[6u].w) - v169);
						let v243 = (bitcast<f32>(signature_[7u].x) - v169);
						let v244 = (bitcast<f32>(signature_[7u].y) - v169);
						let v245 = ((((select(0u, 2u, (v240 > v243)) | u32((v240 < (-v243)))) << 2u) | (select(0u, 2u, (v239 > v242)) | u32((v239 < (-v242))))) | ((select(0u, 2u, (v241 > v244)) | u32((v241 < (-v244)))) << 4u));
						v170 = v229;
						v171 = v228;
						v172 = v227;
						v173 = v230;
						v174 = v231;
						v175 = v232;
						v176 = v233;
						v177 = v234;
						v178 = v235;
						v179 = v239;
						v180 = v240;
						v181 = v241;
						v182 = v245;
					}
					let v246 = signature_[20u].z;
					var v247 = 0u;
					var v248 = 0u;
					var v249 = 0u;
					if (signature_[20u].w != 0u) {
						let v250 = v246 * 2u + v6;
						let v251 = signature_[19u].x;
						let v252 = v251 + v6 * 2u;
						let v253 = nearby_[v250];
						v247 = v253.x;
						v248 = signature_[16u].x;
						v249 = v252;
					}
					if ((v247 | v182) != 0u) {
						var v254 = 0u;
						if (v182 != 0u) {
							let v255 = bitcast<f32>(signature_[6u].w);
							let v256 = bitcast<f32>(signature_[7u].x);
							let v257 = bitcast<f32>(signature_[7u].y);
							var v258 = v182;
							var v259 = 0u;
							var v260 = u32();
							loop {
								let v261 = v258;
								let v262 = v259;
								let v263 = countTrailingZeros(v261);
								let v264 = select(0f, 1f, (v263 < 2u));
								let v265 = select(0f, 1f, ((v263 & 30u) == 2u));
								let v266 = select(0f, 1f, (v263 > 3u));
								let v267 = ((v263 & 1u) == 0u);
								let v268 = select((-v266), v266, v267);
								let v269 = select((-v265), v265, v267);
								let v270 = select((-v264), v264, v267);
								let v271 = (((v257 * v266) + ((v255 * v264) + (v256 * v265))) + ((v181 * v268) + ((v179 * v270) + (v180 * v269))));
								let v272 = ((v176 * v268) + ((v170 * v270) + (v173 * v269)));
								let v273 = ((v177 * v268) + ((v171 * v270) + (v174 * v269)));
								let v274 = ((v178 * v268) + ((v172 * v270) + (v175 * v269)));
								var v275 = 0u;
								if (v262 != 0u) {
									var v276 = v262;
									var v277 = u32();
									loop {
										let v278 = v276;
										let v279 = (v278 + 4294967295u);
										let v280 = v279 * 2u;
										let v281 = stack[v280 * 4u + 4u];
										var v282 = v278;
										var v283 = true;
										if (bitcast<f32>(v281) > v271) {
											if (v278 < 5u) {
												let v284 = v278 * 2u;
												let v285 = stack[v280 * 4u + 1u];
												let v286 = stack[v280 * 4u + 2u];
												let v287 = stack[v280 * 4u + 3u];
												let v288 = stack[v280 * 4u + 4u];
												let v289 = stack[v280 * 4u + 5u];
												let v290 = stack[v280 * 4u + 6u];
												let v291 = stack[v280 * 4u + 7u];
												let v292 = stack[v280 * 4u + 8u];
												stack[v284 * 4u + 1u] = v285;
												stack[v284 * 4u + 2u] = v286;
												stack[v284 * 4u + 3u] = v287;
												stack[v284 * 4u + 4u] = v288;
												stack[v284 * 4u + 5u] = v289;
												stack[v284 * 4u + 6u] = v290;
												stack[v284 * 4u + 7u] = v291;
												stack[v284 * 4u + 8u] = v292;
											}
											v282 = 0u;
											v283 = (v279 == 0u);
										}
										if v283 {
											v277 = v282;
											break;
										}
										else {
											v276 = v279;
											continue;
										}
									}
									v275 = v277;
								}
								if (v275 < 5u) {
									let v293 = v275 * 2u;
									stack[v293 * 4u + 1u] = bitcast<u32>(v272);
									stack[v293 * 4u + 2u] = bitcast<u32>(v273);
									stack[v293 * 4u + 3u] = bitcast<u32>(v274);
									stack[v293 * 4u + 4u] = bitcast<u32>(v271);
									stack[v293 * 4u + 5u] = 1065353216u;
									stack[v293 * 4u + 6u] = 4294967295u;
									let v294 = stack[v293 * 4u + 7u];
									stack[v293 * 4u + 7u] = ((v294 & ~(255u << 0u)) | (u32(0u) << 0u));
									let v295 = stack[v293 * 4u + 7u];
									stack[v293 * 4u + 7u] = ((v295 & ~(255u << 8u)) | (u32(0u) << 8u));
									stack[v293 * 4u + 8u] = 2137108966u;
								}
								let v296 = (min(v262, 4u) + 1u);
								let v297 = ((v261 + 4294967295u) & v261);
								if (v297 == 0u) {
									v260 = v296;
									break;
								}
								else {
									v258 = v297;
									v259 = v296;
									continue;
								}
							}
							v254 = v260;
						}
						var v298 = v254;
						if (v247 != 0u) {
							let v299 = (v247 != 1u);
							let v300 = signature_[12u].z;
							var v301 = 0u;
							var v302 = v254;
							var v303 = u32();
							loop {
								let v304 = v301;
								let v305 = v302;
								let v306 = v249 + (v304 * v248) * 2u;
								let v307 = contacts_[v306];
								let v308 = bitcast<f32>(v307.x);
								let v309 = bitcast<f32>(v307.y);
								let v310 = bitcast<f32>(v307.z);
								let v311 = bitcast<f32>(v307.w);
								let v312 = contacts_[v306 + 1u];
								let v313 = bitcast<f32>(v312.x);
								let v314 = bitcast<f32>(v312.y);
								let v315 = bitcast<f32>(v312.z);
								var v316 = 0f;
								if v299 {
									let v317 = v300 + v312.w * 25u;
									let v318 = colliders_[v317 + 24u];
									v316 = ((bitcast<f32>(v318.y) + bitcast<f32>(v318.z)) + bitcast<f32>(v318.w));
								}
								let v319 = (((v313 * v313) + (v314 * v314)) + (v315 * v315));
								let v320 = (((v308 * v313) + (v309 * v314)) + (v310 * v315));
								let v321 = select(3e+38f, v316, (v316 > 0f));
								let v322 = u32((v319 > 0f));
								let v323 = u32(((v320 < 0f) & ((v320 * v320) > (v319 * 0.85f))));
								var v324 = 0u;
								if (v305 != 0u) {
									var v325 = v305;
									var v326 = u32();
									loop {
										let v327 = v325;
										let v328 = (v327 + 4294967295u);
										let v329 = v328 * 2u;
										let v330 = stack[v329 * 4u + 4u];
										var v331 = v327;
										var v332 = true;
										if (bitcast<f32>(v330) > v311) {
											if (v327 < 5u) {
												let v333 = v327 * 2u;
												let v334 = stack[v329 * 4u + 1u];
												let v335 = stack[v329 * 4u + 2u];
												let v336 = stack[v329 * 4u + 3u];
												let v337 = stack[v329 * 4u + 4u];
												let v338 = stack[v329 * 4u + 5u];
												let v339 = stack[v329 * 4u + 6u];
												let v340 = stack[v329 * 4u + 7u];
												let v341 = stack[v329 * 4u + 8u];
												stack[v333 * 4u + 1u] = v334;
												stack[v333 * 4u + 2u] = v335;
												stack[v333 * 4u + 3u] = v336;
												stack[v333 * 4u + 4u] = v337;
												stack[v333 * 4u + 5u] = v338;
												stack[v333 * 4u + 6u] = v339;
												stack[v333 * 4u + 7u] = v340;
												stack[v333 * 4u + 8u] = v341;
											}
											v331 = 0u;
											v332 = (v328 == 0u);
										}
										if v332 {
											v326 = v331;
											break;
										}
										else {
											v325 = v328;
											continue;
										}
									}
									v324 = v326;
								}
								if (v324 < 5u) {
									let v342 = v324 * 2u;
									stack[v342 * 4u + 1u] = bitcast<u32>(v308);
									stack[v342 * 4u + 2u] = bitcast<u32>(v309);
									stack[v342 * 4u + 3u] = bitcast<u32>(v310);
									stack[v342 * 4u + 4u] = bitcast<u32>(v311);
									stack[v342 * 4u + 5u] = 1065353216u;
									stack[v342 * 4u + 6u] = v312.w;
									let v343 = stack[v342 * 4u + 7u];
									stack[v342 * 4u + 7u] = ((v343 & ~(255u << 0u)) | (u32(v322) << 0u));
									let v344 = stack[v342 * 4u + 7u];
									stack[v342 * 4u + 7u] = ((v344 & ~(255u << 8u)) | (u32(v323) << 8u));
									stack[v342 * 4u + 8u] = bitcast<u32>(v321);
								}
								let v345 = (min(v305, 4u) + 1u);
								let v346 = (v304 + 1u);
								if (v346 == v247) {
									v303 = v345;
									break;
								}
								else {
									v301 = v346;
									v302 = v345;
									continue;
								}
							}
							v298 = v303;
						}
						let v347 = (v298 > 1u);
						if ((v247 != 0u) & v347) {
							var v348 = 0u;
							loop {
								let v349 = v348;
								let v350 = v349 * 2u;
								let v351 = stack[v350 * 4u + 4u];
								stack[v349 * 4u + 41u] = bitcast<u32>(bitcast<f32>(v351));
								let v352 = stack[v350 * 4u + 1u];
								let v353 = stack[v350 * 4u + 2u];
								let v354 = stack[v350 * 4u + 3u];
								stack[v349 * 4u + 42u] = v352;
								stack[v349 * 4u + 43u] = v353;
								stack[v349 * 4u + 44u] = v354;
								let v355 = (v349 + 1u);
								if (v355 == v298) {
									break;
								}
								else {
									v348 = v355;
									continue;
								}
							}
							let v356 = stack[41u];
							let v357 = bitcast<f32>(v356);
							var v358 = 0u;
							loop {
								let v359 = v358;
								let v360 = stack[v359 * 4u + 41u];
								let v361 = stack[v359 * 4u + 42u];
								let v362 = bitcast<f32>(v361);
								let v363 = stack[v359 * 4u + 43u];
								let v364 = bitcast<f32>(v363);
								let v365 = stack[v359 * 4u + 44u];
								let v366 = bitcast<f32>(v365);
								var v367 = v366;
								var v368 = v364;
								var v369 = v362;
								var v370 = bitcast<f32>(v360);
								var v371 = 0u;
								var v372 = f32();
								var v373 = f32();
								var v374 = f32();
								var v375 = f32();
								loop {
									let v376 = v367;
									let v377 = v368;
									let v378 = v369;
									let v379 = v370;
									let v380 = v371;
									let v381 = stack[v380 * 4u + 42u];
									let v382 = bitcast<f32>(v381);
									let v383 = stack[v380 * 4u + 43u];
									let v384 = bitcast<f32>(v383);
									let v385 = stack[v380 * 4u + 44u];
									let v386 = bitcast<f32>(v385);
									let v387 = min(max((((((v362 * v382) + (v364 * v384)) + (v366 * v386)) + (-0.42f)) * 16.666666f), 0f), 1f);
									var v388 = v379;
									var v389 = v378;
									var v390 = v377;
									var v391 = v376;
									if (!((v380 == v359) | (v387 == 0f))) {
										let v392 = stack[v380 * 4u + 41u];
										let v393 = bitcast<f32>(v392);
										let v394 = (max((v357 * (1f - (((v378 * v382) + (v377 * v384)) + (v376 * v386)))), 0f) + 1e-09f);
										let v395 = min(max(((((v379 - v393) * 0.5f) / v394) + 0.5f), 0f), 1f);
										let v396 = (v387 * v395);
										let v397 = (v378 + ((v382 - v378) * v396));
										let v398 = (v377 + ((v384 - v377) * v396));
										let v399 = (v376 + ((v386 - v376) * v396));
										let v400 = inverseSqrt((((v399 * v399) + ((v397 * v397) + (v398 * v398))) + 1e-30f));
										v388 = (v379 + (v396 * ((v393 - v379) - (v394 * (1f - v395)))));
										v389 = (v400 * v397);
										v390 = (v400 * v398);
										v391 = (v400 * v399);
									}
									let v401 = (v380 + 1u);
									if (v401 == v298) {
										v372 = v388;
										v373 = v389;
										v374 = v390;
										v375 = v391;
										break;
									}
									else {
										v367 = v391;
										v368 = v390;
										v369 = v389;
										v370 = v388;
										v371 = v401;
										continue;
									}
								}
								let v402 = v359 * 2u;
								stack[v402 * 4u + 4u] = bitcast<u32>(v372);
								stack[v402 * 4u + 1u] = bitcast<u32>(v373);
								stack[v402 * 4u + 2u] = bitcast<u32>(v374);
								stack[v402 * 4u + 3u] = bitcast<u32>(v375);
								let v403 = (v359 + 1u);
								if (v403 == v298) {
									break;
								}
								else {
									v358 = v403;
									continue;
								}
							}
						}
						if v347 {
							var v404 = 1u;
							loop {
								let v405 = v404;
								let v406 = v405 * 2u;
								let v407 = stack[v406 * 4u + 5u];
								let v408 = stack[v406 * 4u + 1u];
								let v409 = bitcast<f32>(v408);
								let v410 = stack[v406 * 4u + 2u];
								let v411 = bitcast<f32>(v410);
								let v412 = stack[v406 * 4u + 3u];
								let v413 = bitcast<f32>(v412);
								var v414 = bitcast<f32>(v407);
								var v415 = 0u;
								var v416 = f32();
								loop {
									let v417 = v414;
									let v418 = v415;
									let v419 = v418 * 2u;
									let v420 = stack[v419 * 4u + 1u];
									let v421 = stack[v419 * 4u + 2u];
									let v422 = stack[v419 * 4u + 3u];
									let v423 = (v417 * (1f - min(max((((((v409 * bitcast<f32>(v420)) + (v411 * bitcast<f32>(v421))) + (v413 * bitcast<f32>(v422))) + (-0.42f)) * 16.666666f), 0f), 1f)));
									let v424 = (v418 + 1u);
									if (v424 == v405) {
										v416 = v423;
										break;
									}
									else {
										v414 = v423;
										v415 = v424;
										continue;
									}
								}
								stack[v406 * 4u + 5u] = bitcast<u32>(v416);
								let v425 = (v405 + 1u);
								if (v425 == v298) {
									break;
								}
								else {
									v404 = v425;
									continue;
								}
							}
						}
						if (v298 != 0u) {
							let v426 = (v21 * 0.5f);
							let v427 = bitcast<f32>(signature_[1u].x);
							let v428 = (v168 * 2f);
							let v429 = signature_[12u].z;
							let v430 = signature_[14u].z;
							let v431 = signature_[13u].z;
							var v432 = 0u;
							loop {
								let v433 = v432;
								let v434 = v433 * 2u;
								let v435 = stack[v434 * 4u + 4u];
								let v436 = bitcast<f32>(v435);
								let v437 = stack[v434 * 4u + 5u];
								let v438 = bitcast<f32>(v437);
								let v439 = stack[v434 * 4u + 6u];
								var v440 = 1f;
								if (bitcast<f32>(materials_[v29].y) < v426) {
									v440 = min(max((1.5f - (((v436 / v168) + (-1f)) * 5f)), 0f), 1f);
								}
								let v441 = bitcast<f32>(materials_[v29 + 1u].x);
								let v442 = (v440 * ((v427 * ((v438 * min(max(((1.25f - ((v436 * 0.5f) / v168)) * 1.3333334f), 0f), 1f)) * (1f / (v168 * (v21 * v441))))) / v428));
								if (!select((v439 == 4294967295u), true, (!(v442 > 0f)))) {
									let v443 = v429 + v439 * 25u;
									let v444 = colliders_[v443 + 22u];
									if (bitcast<f32>(v444.x) < 0f) {
										let v445 = (v441 * v442);
										let v446 = colliders_[v443 + 20u];
										let v447 = colliders_[v443 + 21u];
										let v448 = bitcast<f32>(v447.y);
										let v449 = bitcast<f32>(v447.z);
										let v450 = bitcast<f32>(v447.w);
										let v451 = colliders_[v443 + 19u];
										let v452 = (v12 - bitcast<f32>(v451.w));
										let v453 = (v13 - bitcast<f32>(v446.x));
										let v454 = (v14 - bitcast<f32>(v446.y));
										let v455 = (v445 * (((bitcast<f32>(v446.z) + ((v449 * v454) - (v450 * v453))) - v33) - v165));
										let v456 = (v445 * (((bitcast<f32>(v446.w) + ((v450 * v452) - (v448 * v454))) - v34) - v164));
										let v457 = (v445 * (((bitcast<f32>(v447.x) + ((v448 * v453) - (v449 * v452))) - v35) - v163));
										let v458 = colliders_[v443 + 22u];
										let v459 = bitcast<f32>(v458.z);
										if (!(v459 == 0f)) {
											if (!(((v457 * v457) + ((v455 * v455) + (v456 * v456))) == 0f)) {
												let v460 = (1f / v459);
												let v461 = (v460 * ((v454 * v456) - (v453 * v457)));
												let v462 = (v460 * ((v452 * v457) - (v454 * v455)));
												let v463 = (v460 * ((v453 * v455) - (v452 * v456)));
												let v464 = v430 * 2u + v439 * 31u;
												let v465 = wide_from_float(min(max((v455 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v466 = u32(atomicAdd(&impulse_sums_[v464 * 2u], u32(v465.x)));
												let v467 = (u32((v466 > (v465.x ^ 4294967295u))) + vec2u(v465.y >> 0u, 0u).x);
												if (v467 != 0u) {
													atomicAdd(&impulse_sums_[v464 * 2u + 1u], u32(v467));
												}
												let v468 = wide_from_float(min(max((v456 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v469 = u32(atomicAdd(&impulse_sums_[v464 * 2u + 2u], u32(v468.x)));
												let v470 = (u32((v469 > (v468.x ^ 4294967295u))) + vec2u(v468.y >> 0u, 0u).x);
												if (v470 != 0u) {
													atomicAdd(&impulse_sums_[v464 * 2u + 3u], u32(v470));
												}
												let v471 = wide_from_float(min(max((v457 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v472 = u32(atomicAdd(&impulse_sums_[v464 * 2u + 4u], u32(v471.x)));
												let v473 = (u32((v472 > (v471.x ^ 4294967295u))) + vec2u(v471.y >> 0u, 0u).x);
												if (v473 != 0u) {
													atomicAdd(&impulse_sums_[v464 * 2u + 5u], u32(v473));
												}
												let v474 = wide_from_float(min(max((v461 * 16777216f), (-1e+15f)), 1e+15f));
												let v475 = u32(atomicAdd(&impulse_sums_[v464 * 2u + 6u], u32(v474.x)));
												let v476 = (u32((v475 > (v474.x ^ 4294967295u))) + vec2u(v474.y >> 0u, 0u).x);
												if (v476 != 0u) {
													atomicAdd(&impulse_sums_[v464 * 2u + 7u], u32(v476));
												}
												let v477 = wide_from_float(min(max((v462 * 16777216f), (-1e+15f)), 1e+15f));
												let v478 = u32(atomicAdd(&impulse_sums_[v464 * 2u + 8u], u32(v477.x)));
												let v479 = (u32((v478 > (v477.x ^ 4294967295u))) + vec2u(v477.y >> 0u, 0u).x);
												if (v479 != 0u) {
													atomicAdd(&impulse_sums_[v464 * 2u + 9u], u32(v479));
												}
												let v480 = wide_from_float(min(max((v463 * 16777216f), (-1e+15f)), 1e+15f));
												let v481 = u32(atomicAdd(&impulse_sums_[v464 * 2u + 10u], u32(v480.x)));
												let v482 = (u32((v481 > (v480.x ^ 4294967295u))) + vec2u(v480.y >> 0u, 0u).x);
												if (v482 != 0u) {
													atomicAdd(&impulse_sums_[v464 * 2u + 11u], u32(v482));
												}
											}
										}
										let v483 = colliders_[v443 + 22u];
										if (v483.w != 4294967295u) {
											let v484 = (v445 * 2f);
											let v485 = v431 * 2u + v483.w * 77u;
											let v486 = bodies_[v485 + 4u];
											let v487 = bodies_[v485 + 5u];
											let v488 = (v12 - bitcast<f32>(v486.y));
											let v489 = (v13 - bitcast<f32>(v487.x));
											let v490 = (v14 - bitcast<f32>(v487.y));
											let v491 = bodies_[v485 + 66u];
											let v492 = (v489 * 0f);
											let v493 = (v490 * 0f);
											let v494 = (v492 - v493);
											let v495 = (v488 * 0f);
											let v496 = (v490 - v495);
											let v497 = (v495 - v489);
											let v498 = bitcast<f32>(v491.y);
											let v499 = bodies_[v485 + 67u];
											let v500 = bitcast<f32>(v499.x);
											let v501 = bitcast<f32>(v499.y);
											let v502 = bodies_[v485 + 68u];
											let v503 = bitcast<f32>(v502.x);
											let v504 = bitcast<f32>(v502.y);
											let v505 = bodies_[v485 + 69u];
											let v506 = bitcast<f32>(v505.x);
											let v507 = bitcast<f32>(v505.y);
											let v508 = bodies_[v485 + 70u];
											let v509 = bitcast<f32>(v508.x);
											let v510 = bitcast<f32>(v508.y);
											let v511 = (((v494 * (((v498 * v494) + (v496 * v503)) + (v497 * v507))) + (v496 * (((v500 * v494) + (v496 * v504)) + (v497 * v509)))) + (v497 * (((v494 * v501) + (v496 * v506)) + (v497 * v510))));
											let v512 = (v492 - v490);
											let v513 = (v493 - v495);
											let v514 = (v488 - v492);
											let v515 = (((v512 * (((v498 * v512) + (v513 * v503)) + (v514 * v507))) + (v513 * (((v512 * v500) + (v513 * v504)) + (v514 * v509)))) + (v514 * (((v512 * v501) + (v513 * v506)) + (v514 * v510))));
											let v516 = (v489 - v493);
											let v517 = (v493 - v488);
											let v518 = (v495 - v492);
											let v519 = (((v516 * (((v498 * v516) + (v517 * v503)) + (v518 * v507))) + (v517 * (((v500 * v516) + (v517 * v504)) + (v518 * v509)))) + (v518 * (((v516 * v501) + (v517 * v506)) + (v518 * v510))));
											let v520 = v430 * 2u + v439 * 31u;
											let v521 = wide_from_float(min(max(((v484 * (bitcast<f32>(v491.x) + ((v519 + (v511 + v515)) * 0.33333334f))) * 16777216f), (-1e+15f)), 1e+15f));
											let v522 = u32(atomicAdd(&impulse_sums_[v520 * 2u + 12u], u32(v521.x)));
											let v523 = (u32((v522 > (v521.x ^ 4294967295u))) + vec2u(v521.y >> 0u, 0u).x);
											if (v523 != 0u) {
												atomicAdd(&impulse_sums_[v520 * 2u + 13u], u32(v523));
											}
											let v524 = wide_from_float(min(max((v484 * 16777216f), (-1e+15f)), 1e+15f));
											let v525 = u32(atomicAdd(&impulse_sums_[v520 * 2u + 14u], u32(v524.x)));
											let v526 = (u32((v525 > (v524.x ^ 4294967295u))) + vec2u(v524.y >> 0u, 0u).x);
											if (v526 != 0u) {
												atomicAdd(&impulse_sums_[v520 * 2u + 15u], u32(v526));
											}
										}
									}
								}
								let v527 = (v433 + 1u);
								if (v527 == v298) {
									break;
								}
								else {
									v432 = v527;
									continue;
								}
							}
						}
					}
				}
				var v528 = v33;
				var v529 = v34;
				var v530 = v35;
				if (!(bitcast<f32>(materials_[v29].y) < (v21 * 0.5f))) {
					let v531 = bitcast<f32>(signature_[0u].z);
					let v532 = (v531 * 3.2f);
					var v533 = 0f;
					var v534 = 0f;
					var v535 = 0f;
					var v536 = 0f;
					var v537 = 0f;
					var v538 = 0f;
					var v539 = 0f;
					var v540 = 0f;
					var v541 = 0f;
					var v542 = 0f;
					var v543 = 0f;
					var v544 = 0f;
					var v545 = 0u;
					if (signature_[8u].x != 0u) {
						let v546 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
						let v547 = bitcast<f32>(signature_[6u].x);
						let v548 = bitcast<f32>(signature_[6u].y);
						let v549 = bitcast<f32>(signature_[6u].z);
						let v550 = (((v547 * v547) + (v548 * v548)) + (v549 * v549));
						var v551 = f32();
						var v552 = f32();
						var v553 = f32();
						var v554 = f32();
						var v555 = f32();
						var v556 = f32();
						var v557 = f32();
						var v558 = f32();
						var v559 = f32();
						var v560 = true;
						if (!((abs(v546) * v550) < 1e-20f)) {
							let v561 = sqrt(v550);
							let v562 = (v561 * (-v546));
							let v563 = (1f / v561);
							let v564 = (v547 * v563);
							let v565 = (v548 * v563);
							let v566 = (v549 * v563);
							let v567 = (abs(v562) < 0.03f);
							var v568 = f32();
							var v569 = true;
							if (!v567) {
								v568 = sin(v562);
								v569 = false;
							}
							var v570 = v568;
							if v569 {
								v570 = (v562 * (1f - ((v562 * v562) / 6f)));
							}
							let v571 = select((1f - cos(v562)), (v562 * (v570 * 0.5f)), v567);
							let v572 = bitcast<f32>(signature_[2u].y);
							let v573 = bitcast<f32>(signature_[2u].z);
							let v574 = bitcast<f32>(signature_[2u].w);
							let v575 = ((v565 * v574) - (v566 * v573));
							let v576 = ((v566 * v572) - (v564 * v574));
							let v577 = ((v564 * v573) - (v565 * v572));
							let v578 = bitcast<f32>(signature_[3u].x);
							let v579 = bitcast<f32>(signature_[3u].y);
							let v580 = bitcast<f32>(signature_[3u].z);
							let v581 = ((v565 * v580) - (v566 * v579));
							let v582 = ((v566 * v578) - (v564 * v580));
							let v583 = ((v564 * v579) - (v565 * v578));
							let v584 = bitcast<f32>(signature_[3u].w);
							let v585 = bitcast<f32>(signature_[4u].x);
							let v586 = bitcast<f32>(signature_[4u].y);
							let v587 = ((v565 * v586) - (v566 * v585));
							let v588 = ((v566 * v584) - (v564 * v586));
							let v589 = ((v564 * v585) - (v565 * v584));
							v551 = ((v586 + (v570 * v589)) + (v571 * ((v564 * v588) - (v565 * v587))));
							v552 = ((v585 + (v570 * v588)) + (v571 * ((v566 * v587) - (v564 * v589))));
							v553 = ((v584 + (v570 * v587)) + (v571 * ((v565 * v589) - (v566 * v588))));
							v554 = ((v580 + (v570 * v583)) + (v571 * ((v564 * v582) - (v565 * v581))));
							v555 = ((v579 + (v570 * v582)) + (v571 * ((v566 * v581) - (v564 * v583))));
							v556 = ((v578 + (v570 * v581)) + (v571 * ((v565 * v583) - (v566 * v582))));
							v557 = ((v572 + (v570 * v575)) + (v571 * ((v565 * v577) - (v566 * v576))));
							v558 = ((v573 + (v570 * v576)) + (v571 * ((v566 * v575) - (v564 * v577))));
							v559 = ((v574 + (v570 * v577)) + (v571 * ((v564 * v576) - (v565 * v575))));
							v560 = false;
						}
						var v590 = v559;
						var v591 = v558;
						var v592 = v557;
						var v593 = v556;
						var v594 = v555;
						var v595 = v554;
						var v596 = v553;
						var v597 = v552;
						var v598 = v551;
						if v560 {
							v590 = bitcast<f32>(signature_[2u].w);
							v591 = bitcast<f32>(signature_[2u].z);
							v592 = bitcast<f32>(signature_[2u].y);
							v593 = bitcast<f32>(signature_[3u].x);
							v594 = bitcast<f32>(signature_[3u].y);
							v595 = bitcast<f32>(signature_[3u].z);
							v596 = bitcast<f32>(signature_[3u].w);
							v597 = bitcast<f32>(signature_[4u].x);
							v598 = bitcast<f32>(signature_[4u].y);
						}
						let v599 = (v12 - (bitcast<f32>(signature_[4u].z) - (v546 * bitcast<f32>(signature_[5u].y))));
						let v600 = (v13 - (bitcast<f32>(signature_[4u].w) - (v546 * bitcast<f32>(signature_[5u].z))));
						let v601 = (v14 - (bitcast<f32>(signature_[5u].x) - (v546 * bitcast<f32>(signature_[5u].w))));
						let v602 = (((v592 * v599) + (v591 * v600)) + (v590 * v601));
						let v603 = (((v593 * v599) + (v594 * v600)) + (v595 * v601));
						let v604 = (((v596 * v599) + (v597 * v600)) + (v598 * v601));
						let v605 = (bitcast<f32>(signature_[6u].w) - v532);
						let v606 = (bitcast<f32>(signature_[7u].x) - v532);
						let v607 = (bitcast<f32>(signature_[7u].y) - v532);
						let v608 = ((((select(0u, 2u, (v603 > v606)) | u32((v603 < (-v606)))) << 2u) | (select(0u, 2u, (v602 > v605)) | u32((v602 < (-v605))))) | ((select(0u, 2u, (v604 > v607)) | u32((v604 < (-v607)))) << 4u));
						v533 = v592;
						v534 = v591;
						v535 = v590;
						v536 = v593;
						v537 = v594;
						v538 = v595;
						v539 = v596;
						v540 = v597;
						v541 = v598;
						v542 = v602;
						v543 = v603;
						v544 = v604;
						v545 = v608;
					}
					let v609 = signature_[20u].z;
					var v610 = 0u;
					var v611 = 0u;
					var v612 = 0u;
					if (signature_[20u].w != 0u) {
						let v613 = v609 * 2u + v6;
						let v614 = signature_[19u].x;
						let v615 = v614 + v6 * 2u;
						let v616 = nearby_[v613];
						v610 = v616.x;
						v611 = signature_[16u].x;
						v612 = v615;
					}
					var v617 = v33;
					var v618 = v34;
					var v619 = v35;
					if ((v610 | v545) != 0u) {
						var v620 = 0u;
						if (v545 != 0u) {
							let v621 = bitcast<f32>(signature_[6u].w);
							let v622 = bitcast<f32>(signature_[7u].x);
							let v623 = bitcast<f32>(signature_[7u].y);
							var v624 = v545;
							var v625 = 0u;
							var v626 = u32();
							loop {
								let v627 = v624;
								let v628 = v625;
								let v629 = countTrailingZeros(v627);
								let v630 = select(0f, 1f, (v629 < 2u));
								let v631 = select(0f, 1f, ((v629 & 30u) == 2u));
								let v632 = select(0f, 1f, (v629 > 3u));
								let v633 = ((v629 & 1u) == 0u);
								let v634 = select((-v632), v632, v633);
								let v635 = select((-v631), v631, v633);
								let v636 = select((-v630), v630, v633);
								let v637 = (((v623 * v632) + ((v621 * v630) + (v622 * v631))) + ((v544 * v634) + ((v542 * v636) + (v543 * v635))));
								let v638 = ((v539 * v634) + ((v533 * v636) + (v536 * v635)));
								let v639 = ((v540 * v634) + ((v534 * v636) + (v537 * v635)));
								let v640 = ((v541 * v634) + ((v535 * v636) + (v538 * v635)));
								var v641 = 0u;
								if (v628 != 0u) {
									var v642 = v628;
									var v643 = u32();
									loop {
										let v644 = v642;
										let v645 = (v644 + 4294967295u);
										let v646 = v645 * 2u;
										let v647 = stack[v646 * 4u + 4u];
										var v648 = v644;
										var v649 = true;
										if (bitcast<f32>(v647) > v637) {
											if (v644 < 5u) {
												let v650 = v644 * 2u;
												let v651 = stack[v646 * 4u + 1u];
												let v652 = stack[v646 * 4u + 2u];
												let v653 = stack[v646 * 4u + 3u];
												let v654 = stack[v646 * 4u + 4u];
												let v655 = stack[v646 * 4u + 5u];
												let v656 = stack[v646 * 4u + 6u];
												let v657 = stack[v646 * 4u + 7u];
												let v658 = stack[v646 * 4u + 8u];
												stack[v650 * 4u + 1u] = v651;
												stack[v650 * 4u + 2u] = v652;
												stack[v650 * 4u + 3u] = v653;
												stack[v650 * 4u + 4u] = v654;
												stack[v650 * 4u + 5u] = v655;
												stack[v650 * 4u + 6u] = v656;
												stack[v650 * 4u + 7u] = v657;
												stack[v650 * 4u + 8u] = v658;
											}
											v648 = 0u;
											v649 = (v645 == 0u);
										}
										if v649 {
											v643 = v648;
											break;
										}
										else {
											v642 = v645;
											continue;
										}
									}
									v641 = v643;
								}
								if (v641 < 5u) {
									let v659 = v641 * 2u;
									stack[v659 * 4u + 1u] = bitcast<u32>(v638);
									stack[v659 * 4u + 2u] = bitcast<u32>(v639);
									stack[v659 * 4u + 3u] = bitcast<u32>(v640);
									stack[v659 * 4u + 4u] = bitcast<u32>(v637);
									stack[v659 * 4u + 5u] = 1065353216u;
									stack[v659 * 4u + 6u] = 4294967295u;
									let v660 = stack[v659 * 4u + 7u];
									stack[v659 * 4u + 7u] = ((v660 & ~(255u << 0u)) | (u32(0u) << 0u));
									let v661 = stack[v659 * 4u + 7u];
									stack[v659 * 4u + 7u] = ((v661 & ~(255u << 8u)) | (u32(0u) << 8u));
									stack[v659 * 4u + 8u] = 2137108966u;
								}
								let v662 = (min(v628, 4u) + 1u);
								let v663 = ((v627 + 4294967295u) & v627);
								if (v663 == 0u) {
									v626 = v662;
									break;
								}
								else {
									v624 = v663;
									v625 = v662;
									continue;
								}
							}
							v620 = v626;
						}
						var v664 = v620;
						if (v610 != 0u) {
							let v665 = (v610 != 1u);
							let v666 = signature_[12u].z;
							var v667 = 0u;
							var v668 = v620;
							var v669 = u32();
							loop {
								let v670 = v667;
								let v671 = v668;
								let v672 = v612 + (v670 * v611) * 2u;
								let v673 = contacts_[v672];
								let v674 = bitcast<f32>(v673.x);
								let v675 = bitcast<f32>(v673.y);
								let v676 = bitcast<f32>(v673.z);
								let v677 = bitcast<f32>(v673.w);
								let v678 = contacts_[v672 + 1u];
								let v679 = bitcast<f32>(v678.x);
								let v680 = bitcast<f32>(v678.y);
								let v681 = bitcast<f32>(v678.z);
								var v682 = 0f;
								if v665 {
									let v683 = v666 + v678.w * 25u;
									let v684 = colliders_[v683 + 24u];
									v682 = ((bitcast<f32>(v684.y) + bitcast<f32>(v684.z)) + bitcast<f32>(v684.w));
								}
								let v685 = (((v679 * v679) + (v680 * v680)) + (v681 * v681));
								let v686 = (((v674 * v679) + (v675 * v680)) + (v676 * v681));
								let v687 = select(3e+38f, v682, (v682 > 0f));
								let v688 = u32((v685 > 0f));
								let v689 = u32(((v686 < 0f) & ((v686 * v686) > (v685 * 0.85f))));
								var v690 = 0u;
								if (v671 != 0u) {
									var v691 = v671;
									var v692 = u32();
									loop {
										let v693 = v691;
										let v694 = (v693 + 4294967295u);
										let v695 = v694 * 2u;
										let v696 = stack[v695 * 4u + 4u];
										var v697 = v693;
										var v698 = true;
										if (bitcast<f32>(v696) > v677) {
											if (v693 < 5u) {
												let v699 = v693 * 2u;
												let v700 = stack[v695 * 4u + 1u];
												let v701 = stack[v695 * 4u + 2u];
												let v702 = stack[v695 * 4u + 3u];
												let v703 = stack[v695 * 4u + 4u];
												let v704 = stack[v695 * 4u + 5u];
												let v705 = stack[v695 * 4u + 6u];
												let v706 = stack[v695 * 4u + 7u];
												let v707 = stack[v695 * 4u + 8u];
												stack[v699 * 4u + 1u] = v700;
												stack[v699 * 4u + 2u] = v701;
												stack[v699 * 4u + 3u] = v702;
												stack[v699 * 4u + 4u] = v703;
												stack[v699 * 4u + 5u] = v704;
												stack[v699 * 4u + 6u] = v705;
												stack[v699 * 4u + 7u] = v706;
												stack[v699 * 4u + 8u] = v707;
											}
											v697 = 0u;
											v698 = (v694 == 0u);
										}
										if v698 {
											v692 = v697;
											break;
										}
										else {
											v691 = v694;
											continue;
										}
									}
									v690 = v692;
								}
								if (v690 < 5u) {
									let v708 = v690 * 2u;
									stack[v708 * 4u + 1u] = bitcast<u32>(v674);
									stack[v708 * 4u + 2u] = bitcast<u32>(v675);
									stack[v708 * 4u + 3u] = bitcast<u32>(v676);
									stack[v708 * 4u + 4u] = bitcast<u32>(v677);
									stack[v708 * 4u + 5u] = 1065353216u;
									stack[v708 * 4u + 6u] = v678.w;
									let v709 = stack[v708 * 4u + 7u];
									stack[v708 * 4u + 7u] = ((v709 & ~(255u << 0u)) | (u32(v688) << 0u));
									let v710 = stack[v708 * 4u + 7u];
									stack[v708 * 4u + 7u] = ((v710 & ~(255u << 8u)) | (u32(v689) << 8u));
									stack[v708 * 4u + 8u] = bitcast<u32>(v687);
								}
								let v711 = (min(v671, 4u) + 1u);
								let v712 = (v670 + 1u);
								if (v712 == v610) {
									v669 = v711;
									break;
								}
								else {
									v667 = v712;
									v668 = v711;
									continue;
								}
							}
							v664 = v669;
						}
						let v713 = (v664 > 1u);
						if ((v610 != 0u) & v713) {
							var v714 = 0u;
							loop {
								let v715 = v714;
								let v716 = v715 * 2u;
								let v717 = stack[v716 * 4u + 4u];
								stack[v715 * 4u + 41u] = bitcast<u32>(bitcast<f32>(v717));
								let v718 = stack[v716 * 4u + 1u];
								let v719 = stack[v716 * 4u + 2u];
								let v720 = stack[v716 * 4u + 3u];
								stack[v715 * 4u + 42u] = v718;
								stack[v715 * 4u + 43u] = v719;
								stack[v715 * 4u + 44u] = v720;
								let v721 = (v715 + 1u);
								if (v721 == v664) {
									break;
								}
								else {
									v714 = v721;
									continue;
								}
							}
							let v722 = stack[41u];
							let v723 = bitcast<f32>(v722);
							var v724 = 0u;
							loop {
								let v725 = v724;
								let v726 = stack[v725 * 4u + 41u];
								let v727 = stack[v725 * 4u + 42u];
								let v728 = bitcast<f32>(v727);
								let v729 = stack[v725 * 4u + 43u];
								let v730 = bitcast<f32>(v729);
								let v731 = stack[v725 * 4u + 44u];
								let v732 = bitcast<f32>(v731);
								var v733 = v732;
								var v734 = v730;
								var v735 = v728;
								var v736 = bitcast<f32>(v726);
								var v737 = 0u;
								var v738 = f32();
								var v739 = f32();
								var v740 = f32();
								var v741 = f32();
								loop {
									let v742 = v733;
									let v743 = v734;
									let v744 = v735;
									let v745 = v736;
									let v746 = v737;
									let v747 = stack[v746 * 4u + 42u];
									let v748 = bitcast<f32>(v747);
									let v749 = stack[v746 * 4u + 43u];
									let v750 = bitcast<f32>(v749);
									let v751 = stack[v746 * 4u + 44u];
									let v752 = bitcast<f32>(v751);
									let v753 = min(max((((((v728 * v748) + (v730 * v750)) + (v732 * v752)) + (-0.42f)) * 16.666666f), 0f), 1f);
									var v754 = v745;
									var v755 = v744;
									var v756 = v743;
									var v757 = v742;
									if (!((v746 == v725) | (v753 == 0f))) {
										let v758 = stack[v746 * 4u + 41u];
										let v759 = bitcast<f32>(v758);
										let v760 = (max((v723 * (1f - (((v744 * v748) + (v743 * v750)) + (v742 * v752)))), 0f) + 1e-09f);
										let v761 = min(max(((((v745 - v759) * 0.5f) / v760) + 0.5f), 0f), 1f);
										let v762 = (v753 * v761);
										let v763 = (v744 + ((v748 - v744) * v762));
										let v764 = (v743 + ((v750 - v743) * v762));
										let v765 = (v742 + ((v752 - v742) * v762));
										let v766 = inverseSqrt((((v765 * v765) + ((v763 * v763) + (v764 * v764))) + 1e-30f));
										v754 = (v745 + (v762 * ((v759 - v745) - (v760 * (1f - v761)))));
										v755 = (v766 * v763);
										v756 = (v766 * v764);
										v757 = (v766 * v765);
									}
									let v767 = (v746 + 1u);
									if (v767 == v664) {
										v738 = v754;
										v739 = v755;
										v740 = v756;
										v741 = v757;
										break;
									}
									else {
										v733 = v757;
										v734 = v756;
										v735 = v755;
										v736 = v754;
										v737 = v767;
										continue;
									}
								}
								let v768 = v725 * 2u;
								stack[v768 * 4u + 4u] = bitcast<u32>(v738);
								stack[v768 * 4u + 1u] = bitcast<u32>(v739);
								stack[v768 * 4u + 2u] = bitcast<u32>(v740);
								stack[v768 * 4u + 3u] = bitcast<u32>(v741);
								let v769 = (v725 + 1u);
								if (v769 == v664) {
									break;
								}
								else {
									v724 = v769;
									continue;
								}
							}
						}
						if v713 {
							var v770 = 1u;
							loop {
								let v771 = v770;
								let v772 = v771 * 2u;
								let v773 = stack[v772 * 4u + 5u];
								let v774 = stack[v772 * 4u + 1u];
								let v775 = bitcast<f32>(v774);
								let v776 = stack[v772 * 4u + 2u];
								let v777 = bitcast<f32>(v776);
								let v778 = stack[v772 * 4u + 3u];
								let v779 = bitcast<f32>(v778);
								var v780 = bitcast<f32>(v773);
								var v781 = 0u;
								var v782 = f32();
								loop {
									let v783 = v780;
									let v784 = v781;
									let v785 = v784 * 2u;
									let v786 = stack[v785 * 4u + 1u];
									let v787 = stack[v785 * 4u + 2u];
									let v788 = stack[v785 * 4u + 3u];
									let v789 = (v783 * (1f - min(max((((((v775 * bitcast<f32>(v786)) + (v777 * bitcast<f32>(v787))) + (v779 * bitcast<f32>(v788))) + (-0.42f)) * 16.666666f), 0f), 1f)));
									let v790 = (v784 + 1u);
									if (v790 == v771) {
										v782 = v789;
										break;
									}
									else {
										v780 = v789;
										v781 = v790;
										continue;
									}
								}
								stack[v772 * 4u + 5u] = bitcast<u32>(v782);
								let v791 = (v771 + 1u);
								if (v791 == v664) {
									break;
								}
								else {
									v770 = v791;
									continue;
								}
							}
						}
						var v792 = v33;
						var v793 = v34;
						var v794 = v35;
						if (v664 != 0u) {
							let v795 = (v531 * 2f);
							let v796 = signature_[12u].z;
							let v797 = bitcast<f32>(signature_[5u].y);
							let v798 = bitcast<f32>(signature_[5u].z);
							let v799 = bitcast<f32>(signature_[5u].w);
							let v800 = bitcast<f32>(signature_[1u].x);
							let v801 = (bitcast<f32>(signature_[1u].y) + v800);
							let v802 = ((v12 - bitcast<f32>(signature_[4u].z)) + (v797 * v801));
							let v803 = ((v13 - bitcast<f32>(signature_[4u].w)) + (v798 * v801));
							let v804 = ((v14 - bitcast<f32>(signature_[5u].x)) + (v799 * v801));
							let v805 = bitcast<f32>(signature_[6u].x);
							let v806 = bitcast<f32>(signature_[6u].y);
							let v807 = bitcast<f32>(signature_[6u].z);
							let v808 = (v797 + ((v806 * v804) - (v803 * v807)));
							let v809 = (v798 + ((v802 * v807) - (v805 * v804)));
							let v810 = (v799 + ((v805 * v803) - (v806 * v802)));
							let v811 = (v531 * v795);
							let v812 = signature_[14u].z;
							let v813 = signature_[13u].z;
							var v814 = 0u;
							var v815 = v33;
							var v816 = v34;
							var v817 = v35;
							var v818 = f32();
							var v819 = f32();
							var v820 = f32();
							loop {
								let v821 = v814;
								let v822 = v815;
								let v823 = v816;
								let v824 = v817;
								let v825 = v821 * 2u;
								let v826 = stack[v825 * 4u + 1u];
								let v827 = bitcast<f32>(v826);
								let v828 = stack[v825 * 4u + 2u];
								let v829 = bitcast<f32>(v828);
								let v830 = stack[v825 * 4u + 3u];
								let v831 = bitcast<f32>(v830);
								let v832 = stack[v825 * 4u + 4u];
								let v833 = bitcast<f32>(v832);
								let v834 = stack[v825 * 4u + 5u];
								let v835 = bitcast<f32>(v834);
								let v836 = stack[v825 * 4u + 6u];
								let v837 = (v836 == 4294967295u);
								let v838 = (!v837);
								var v839 = v808;
								var v840 = v809;
								var v841 = v810;
								if v838 {
									let v842 = v796 + v836 * 25u;
									let v843 = colliders_[v842 + 20u];
									let v844 = colliders_[v842 + 21u];
									let v845 = bitcast<f32>(v844.y);
									let v846 = bitcast<f32>(v844.z);
									let v847 = bitcast<f32>(v844.w);
									let v848 = colliders_[v842 + 19u];
									let v849 = (v12 - bitcast<f32>(v848.w));
									let v850 = (v13 - bitcast<f32>(v843.x));
									let v851 = (v14 - bitcast<f32>(v843.y));
									v839 = (bitcast<f32>(v843.z) + ((v846 * v851) - (v847 * v850)));
									v840 = (bitcast<f32>(v843.w) + ((v847 * v849) - (v845 * v851)));
									v841 = (bitcast<f32>(v844.x) + ((v845 * v850) - (v846 * v849)));
								}
								let v852 = (((v827 * (v822 - v839)) + (v829 * (v823 - v840))) + (v831 * (v824 - v841)));
								var v853 = v822;
								var v854 = v823;
								var v855 = v824;
								if (!((materials_[v29 + 4u].x != 0u) | (v852 <= 0f))) {
									var v856 = v837;
									if v838 {
										let v857 = v796 + v836 * 25u;
										let v858 = colliders_[v857 + 22u];
										v856 = (!(bitcast<f32>(v858.x) >= 0f));
									}
									var v859 = v824;
									var v860 = v823;
									var v861 = v822;
									if v856 {
										let v862 = ((v800 * (((v835 * min(max(((1.6f - (v833 / v795)) * 1.3333334f), 0f), 1f)) * 3e+01f) * bitcast<f32>(materials_[v29 + 1u].y))) / v811);
										let v863 = (v862 / (v862 + 1f));
										let v864 = (bitcast<f32>(materials_[v29 + 1u].x) * (v863 * (-v852)));
										let v865 = (v827 * v864);
										let v866 = (v829 * v864);
										let v867 = (v831 * v864);
										var v868 = false;
										if v838 {
											let v869 = v796 + v836 * 25u;
											let v870 = colliders_[v869 + 22u];
											let v871 = bitcast<f32>(v870.z);
											if (!(v871 == 0f)) {
												if (!(((v867 * v867) + ((v865 * v865) + (v866 * v866))) == 0f)) {
													let v872 = colliders_[v869 + 19u];
													let v873 = colliders_[v869 + 20u];
													let v874 = (v12 - bitcast<f32>(v872.w));
													let v875 = (v13 - bitcast<f32>(v873.x));
													let v876 = (v14 - bitcast<f32>(v873.y));
													let v877 = (1f / v871);
													let v878 = (v877 * ((v866 * v876) - (v867 * v875)));
													let v879 = (v877 * ((v867 * v874) - (v865 * v876)));
													let v880 = (v877 * ((v865 * v875) - (v866 * v874)));
													let v881 = v812 * 2u + v836 * 31u;
													let v882 = wide_from_float(min(max((v865 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v883 = u32(atomicAdd(&impulse_sums_[v881 * 2u], u32(v882.x)));
													let v884 = (u32((v883 > (v882.x ^ 4294967295u))) + vec2u(v882.y >> 0u, 0u).x);
													if (v884 != 0u) {
														atomicAdd(&impulse_sums_[v881 * 2u + 1u], u32(v884));
													}
													let v885 = wide_from_float(min(max((v866 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v886 = u32(atomicAdd(&impulse_sums_[v881 * 2u + 2u], u32(v885.x)));
													let v887 = (u32((v886 > (v885.x ^ 4294967295u))) + vec2u(v885.y >> 0u, 0u).x);
													if (v887 != 0u) {
														atomicAdd(&impulse_sums_[v881 * 2u + 3u], u32(v887));
													}
													let v888 = wide_from_float(min(max((v867 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v889 = u32(atomicAdd(&impulse_sums_[v881 * 2u + 4u], u32(v888.x)));
													let v890 = (u32((v889 > (v888.x ^ 4294967295u))) + vec2u(v888.y >> 0u, 0u).x);
													if (v890 != 0u) {
														atomicAdd(&impulse_sums_[v881 * 2u + 5u], u32(v890));
													}
													let v891 = wide_from_float(min(max((v878 * 16777216f), (-1e+15f)), 1e+15f));
													let v892 = u32(atomicAdd(&impulse_sums_[v881 * 2u + 6u], u32(v891.x)));
													let v893 = (u32((v892 > (v891.x ^ 4294967295u))) + vec2u(v891.y >> 0u, 0u).x);
													if (v893 != 0u) {
														atomicAdd(&impulse_sums_[v881 * 2u + 7u], u32(v893));
													}
													let v894 = wide_from_float(min(max((v879 * 16777216f), (-1e+15f)), 1e+15f));
													let v895 = u32(atomicAdd(&impulse_sums_[v881 * 2u + 8u], u32(v894.x)));
													let v896 = (u32((v895 > (v894.x ^ 4294967295u))) + vec2u(v894.y >> 0u, 0u).x);
													if (v896 != 0u) {
														atomicAdd(&impulse_sums_[v881 * 2u + 9u], u32(v896));
													}
													let v897 = wide_from_float(min(max((v880 * 16777216f), (-1e+15f)), 1e+15f));
													let v898 = u32(atomicAdd(&impulse_sums_[v881 * 2u + 10u], u32(v897.x)));
													let v899 = (u32((v898 > (v897.x ^ 4294967295u))) + vec2u(v897.y >> 0u, 0u).x);
													if (v899 != 0u) {
														atomicAdd(&impulse_sums_[v881 * 2u + 11u], u32(v899));
													}
												}
											}
											let v900 = colliders_[v869 + 22u];
											v868 = (v900.w != 4294967295u);
										}
										if ((v863 > 0.01f) & v868) {
											let v901 = (v863 * bitcast<f32>(materials_[v29 + 1u].x));
											let v902 = v796 + v836 * 25u;
											let v903 = colliders_[v902 + 22u];
											if (v903.w != 4294967295u) {
												let v904 = v813 * 2u + v903.w * 77u;
												let v905 = bodies_[v904 + 4u];
												let v906 = bodies_[v904 + 5u];
												let v907 = (v12 - bitcast<f32>(v905.y));
												let v908 = (v13 - bitcast<f32>(v906.x));
												let v909 = (v14 - bitcast<f32>(v906.y));
												let v910 = ((v831 * v908) - (v829 * v909));
												let v911 = ((v827 * v909) - (v831 * v907));
												let v912 = ((v829 * v907) - (v827 * v908));
												let v913 = bodies_[v904 + 66u];
												let v914 = bodies_[v904 + 67u];
												let v915 = bodies_[v904 + 68u];
												let v916 = bodies_[v904 + 69u];
												let v917 = bodies_[v904 + 70u];
												let v918 = ((v910 * (((bitcast<f32>(v913.y) * v910) + (v911 * bitcast<f32>(v915.x))) + (v912 * bitcast<f32>(v916.y)))) + (v911 * (((bitcast<f32>(v914.x) * v910) + (v911 * bitcast<f32>(v915.y))) + (v912 * bitcast<f32>(v917.x)))));
												let v919 = v812 * 2u + v836 * 31u;
												let v920 = ((v901 * (bitcast<f32>(v913.x) + (v918 + (v912 * (((v910 * bitcast<f32>(v914.y)) + (v911 * bitcast<f32>(v916.x))) + (v912 * bitcast<f32>(v917.y))))))) * 16777216f);
												let v921 = wide_from_float(min(max(v920, (-1e+15f)), 1e+15f));
												let v922 = u32(atomicAdd(&impulse_sums_[v919 * 2u + 12u], u32(v921.x)));
												let v923 = (u32((v922 > (v921.x ^ 4294967295u))) + vec2u(v921.y >> 0u, 0u).x);
												if (v923 != 0u) {
													atomicAdd(&impulse_sums_[v919 * 2u + 13u], u32(v923));
												}
												let v924 = wide_from_float(min(max((v901 * 16777216f), (-1e+15f)), 1e+15f));
												let v925 = u32(atomicAdd(&impulse_sums_[v919 * 2u + 14u], u32(v924.x)));
												let v926 = (u32((v925 > (v924.x ^ 4294967295u))) + vec2u(v924.y >> 0u, 0u).x);
												if (v926 != 0u) {
													atomicAdd(&impulse_sums_[v919 * 2u + 15u], u32(v926));
												}
											}
										}
										let v927 = (v852 * v863);
										v859 = (v824 - (v831 * v927));
										v860 = (v823 - (v829 * v927));
										v861 = (v822 - (v827 * v927));
									}
									v853 = v861;
									v854 = v860;
									v855 = v859;
								}
								let v928 = (v821 + 1u);
								if (v928 == v664) {
									v818 = v853;
									v819 = v854;
									v820 = v855;
									break;
								}
								else {
									v814 = v928;
									v815 = v853;
									v816 = v854;
									v817 = v855;
									continue;
								}
							}
							v792 = v818;
							v793 = v819;
							v794 = v820;
						}
						v617 = v792;
						v618 = v793;
						v619 = v794;
					}
					v528 = v617;
					v529 = v618;
					v530 = v619;
				}
				let v929 = signature_[17u].x;
				let v930 = v929 * 4u + v6;
				let v931 = neighbor_count_[v930];
				var v932 = f32();
				var v933 = true;
				if (v931 != 4294967295u) {
					v932 = bitcast<f32>(signature_[0u].z);
					v933 = false;
				}
				var v934 = v932;
				var v935 = v528;
				var v936 = v529;
				var v937 = v530;
				if v933 {
					let v938 = signature_[20u].x;
					let v939 = v938 + v6;
					let v940 = point_[v939];
					let v941 = bitcast<f32>(signature_[0u].z);
					let v942 = (v940.w + 2654435769u);
					let v943 = (((v942 >> 16u) ^ v942) * 2246822507u);
					let v944 = (((v943 >> 13u) ^ v943) * 3266489909u);
					let v945 = ((v944 >> 16u) ^ v944);
					let v946 = ((v941 * 3e+01f) * 0.577f);
					let v947 = (v946 * ((f32((v945 & 1023u)) + (-511.5f)) * 0.001953125f));
					let v948 = (v946 * ((f32(((v945 >> 10u) & 1023u)) + (-511.5f)) * 0.001953125f));
					let v949 = (v946 * ((f32(((v944 >> 20u) & 1023u)) + (-511.5f)) * 0.001953125f));
					let v950 = min(max((1f - (((v530 * v949) + ((v528 * v947) + (v529 * v948))) / max(((v949 * v949) + ((v947 * v947) + (v948 * v948))), 1e-30f))), 0f), 1f);
					v934 = v941;
					v935 = (v528 + (v947 * v950));
					v936 = (v529 + (v948 * v950));
					v937 = (v530 + (v949 * v950));
				}
				let v951 = bitcast<f32>(signature_[1u].x);
				let v952 = (v12 + (v935 * v951));
				let v953 = (v13 + (v936 * v951));
				let v954 = (v14 + (v937 * v951));
				let v955 = bitcast<f32>(signature_[1u].y);
				let v956 = (v934 * 0.98f);
				var v957 = v954;
				var v958 = v953;
				var v959 = v952;
				var v960 = v937;
				var v961 = v936;
				var v962 = v935;
				if (signature_[8u].x != 0u) {
					let v963 = bitcast<f32>(signature_[6u].x);
					let v964 = bitcast<f32>(signature_[6u].y);
					let v965 = bitcast<f32>(signature_[6u].z);
					let v966 = (((v963 * v963) + (v964 * v964)) + (v965 * v965));
					var v967 = f32();
					var v968 = f32();
					var v969 = f32();
					var v970 = f32();
					var v971 = f32();
					var v972 = f32();
					var v973 = f32();
					var v974 = f32();
					var v975 = f32();
					var v976 = true;
					if (!((abs(v955) * v966) < 1e-20f)) {
						let v977 = sqrt(v966);
						let v978 = (v977 * (-v955));
						let v979 = (1f / v977);
						let v980 = (v963 * v979);
						let v981 = (v964 * v979);
						let v982 = (v965 * v979);
						let v983 = (abs(v978) < 0.03f);
						var v984 = f32();
						var v985 = true;
						if (!v983) {
							v984 = sin(v978);
							v985 = false;
						}
						var v986 = v984;
						if v985 {
							v986 = (v978 * (1f - ((v978 * v978) / 6f)));
						}
						let v987 = select((1f - cos(v978)), (v978 * (v986 * 0.5f)), v983);
						let v988 = bitcast<f32>(signature_[2u].y);
						let v989 = bitcast<f32>(signature_[2u].z);
						let v990 = bitcast<f32>(signature_[2u].w);
						let v991 = ((v981 * v990) - (v982 * v989));
						let v992 = ((v982 * v988) - (v980 * v990));
						let v993 = ((v980 * v989) - (v981 * v988));
						let v994 = bitcast<f32>(signature_[3u].x);
						let v995 = bitcast<f32>(signature_[3u].y);
						let v996 = bitcast<f32>(signature_[3u].z);
						let v997 = ((v981 * v996) - (v982 * v995));
						let v998 = ((v982 * v994) - (v980 * v996));
						let v999 = ((v980 * v995) - (v981 * v994));
						let v1000 = bitcast<f32>(signature_[3u].w);
						let v1001 = bitcast<f32>(signature_[4u].x);
						let v1002 = bitcast<f32>(signature_[4u].y);
						let v1003 = ((v981 * v1002) - (v982 * v1001));
						let v1004 = ((v982 * v1000) - (v980 * v1002));
						let v1005 = ((v980 * v1001) - (v981 * v1000));
						v967 = ((v1002 + (v986 * v1005)) + (v987 * ((v980 * v1004) - (v981 * v1003))));
						v968 = ((v1001 + (v986 * v1004)) + (v987 * ((v982 * v1003) - (v980 * v1005))));
						v969 = ((v1000 + (v986 * v1003)) + (v987 * ((v981 * v1005) - (v982 * v1004))));
						v970 = ((v996 + (v986 * v999)) + (v987 * ((v980 * v998) - (v981 * v997))));
						v971 = ((v995 + (v986 * v998)) + (v987 * ((v982 * v997) - (v980 * v999))));
						v972 = ((v994 + (v986 * v997)) + (v987 * ((v981 * v999) - (v982 * v998))));
						v973 = ((v988 + (v986 * v991)) + (v987 * ((v981 * v993) - (v982 * v992))));
						v974 = ((v989 + (v986 * v992)) + (v987 * ((v982 * v991) - (v980 * v993))));
						v975 = ((v990 + (v986 * v993)) + (v987 * ((v980 * v992) - (v981 * v991))));
						v976 = false;
					}
					var v1006 = v975;
					var v1007 = v974;
					var v1008 = v973;
					var v1009 = v972;
					var v1010 = v971;
					var v1011 = v970;
					var v1012 = v969;
					var v1013 = v968;
					var v1014 = v967;
					if v976 {
						v1006 = bitcast<f32>(signature_[2u].w);
						v1007 = bitcast<f32>(signature_[2u].z);
						v1008 = bitcast<f32>(signature_[2u].y);
						v1009 = bitcast<f32>(signature_[3u].x);
						v1010 = bitcast<f32>(signature_[3u].y);
						v1011 = bitcast<f32>(signature_[3u].z);
						v1012 = bitcast<f32>(signature_[3u].w);
						v1013 = bitcast<f32>(signature_[4u].x);
						v1014 = bitcast<f32>(signature_[4u].y);
					}
					let v1015 = bitcast<f32>(signature_[5u].y);
					let v1016 = bitcast<f32>(signature_[5u].z);
					let v1017 = bitcast<f32>(signature_[5u].w);
					let v1018 = (bitcast<f32>(signature_[4u].z) - (v955 * v1015));
					let v1019 = (bitcast<f32>(signature_[4u].w) - (v955 * v1016));
					let v1020 = (bitcast<f32>(signature_[5u].x) - (v955 * v1017));
					let v1021 = (v952 - v1018);
					let v1022 = (v953 - v1019);
					let v1023 = (v954 - v1020);
					let v1024 = (((v1008 * v1021) + (v1007 * v1022)) + (v1006 * v1023));
					let v1025 = (((v1009 * v1021) + (v1010 * v1022)) + (v1011 * v1023));
					let v1026 = (((v1012 * v1021) + (v1013 * v1022)) + (v1014 * v1023));
					let v1027 = max((bitcast<f32>(signature_[6u].w) - v956), 0f);
					let v1028 = max((bitcast<f32>(signature_[7u].x) - v956), 0f);
					let v1029 = max((bitcast<f32>(signature_[7u].y) - v956), 0f);
					let v1030 = min(max(v1024, (-v1027)), v1027);
					let v1031 = min(max(v1025, (-v1028)), v1028);
					let v1032 = min(max(v1026, (-v1029)), v1029);
					let v1033 = (v1030 == v1024);
					let v1034 = (v1031 == v1025);
					let v1035 = (v1032 == v1026);
					var v1036 = v954;
					var v1037 = v953;
					var v1038 = v952;
					var v1039 = v937;
					var v1040 = v936;
					var v1041 = v935;
					if (!((v1033 & v1034) & v1035)) {
						let v1042 = ((v1012 * v1032) + ((v1008 * v1030) + (v1009 * v1031)));
						let v1043 = ((v1013 * v1032) + ((v1007 * v1030) + (v1010 * v1031)));
						let v1044 = ((v1014 * v1032) + ((v1006 * v1030) + (v1011 * v1031)));
						let v1045 = (v1015 + ((v964 * v1044) - (v965 * v1043)));
						let v1046 = (v1016 + ((v965 * v1042) - (v963 * v1044)));
						let v1047 = (v1017 + ((v963 * v1043) - (v964 * v1042)));
						let v1048 = (v935 - v1045);
						let v1049 = (v936 - v1046);
						let v1050 = (v937 - v1047);
						let v1051 = (select((-0f), 1f, v1033) * ((v1006 * v1050) + ((v1008 * v1048) + (v1007 * v1049))));
						let v1052 = (select((-0f), 1f, v1034) * ((v1011 * v1050) + ((v1009 * v1048) + (v1010 * v1049))));
						let v1053 = (select((-0f), 1f, v1035) * ((v1014 * v1050) + ((v1012 * v1048) + (v1013 * v1049))));
						v1036 = (v1020 + v1044);
						v1037 = (v1019 + v1043);
						v1038 = (v1018 + v1042);
						v1039 = (v1047 + ((v1014 * v1053) + ((v1006 * v1051) + (v1011 * v1052))));
						v1040 = (v1046 + ((v1013 * v1053) + ((v1007 * v1051) + (v1010 * v1052))));
						v1041 = (v1045 + ((v1012 * v1053) + ((v1008 * v1051) + (v1009 * v1052))));
					}
					v957 = v1036;
					v958 = v1037;
					v959 = v1038;
					v960 = v1039;
					v961 = v1040;
					v962 = v1041;
				}
				let v1054 = signature_[20u].z;
				var v1055 = true;
				if (signature_[20u].w != 0u) {
					let v1056 = (v959 - v12);
					let v1057 = (v958 - v13);
					let v1058 = (v957 - v14);
					let v1059 = v1054 * 2u + v6;
					let v1060 = nearby_[v1059];
					let v1061 = (bitcast<f32>(v1060.y) - sqrt((((v1056 * v1056) + (v1057 * v1057)) + (v1058 * v1058))));
					var v1062 = true;
					if (!(v1061 > (v934 * select(3.2f, 2.5f, (signature_[8u].z == 0u))))) {
						let v1063 = signature_[21u].x;
						let v1064 = u32(atomicAdd(&state_[v7 * 4u + 5u], u32(1u)));
						let v1065 = v1063 * 4u + v1064;
						near_colliders_[v1065] = v6;
						v1062 = false;
					}
					var v1066 = false;
					if v1062 {
						nearby_[v1059].y = bitcast<u32>(v1061);
						v1066 = true;
					}
					v1055 = v1066;
				}
				var v1067 = v937;
				var v1068 = v936;
				var v1069 = v935;
				if v1055 {
					let v1070 = signature_[20u].x;
					let v1071 = v1070 + v6;
					point_[v1071].x = bitcast<u32>(v959);
					point_[v1071].y = bitcast<u32>(v958);
					point_[v1071].z = bitcast<u32>(v957);
					v1067 = v960;
					v1068 = v961;
					v1069 = v962;
				}
				v159 = v1067;
				v160 = v1068;
				v161 = v1069;
			}
			let v1072 = signature_[22u].z;
			let v1073 = v1072 + v6;
			motion_next_[v1073] = vec4u(bitcast<u32>(min(max(v161, (-1e+15f)), 1e+15f)), bitcast<u32>(min(max(v160, (-1e+15f)), 1e+15f)), bitcast<u32>(min(max(v159, (-1e+15f)), 1e+15f)), v24.w);
		}
	}
}
