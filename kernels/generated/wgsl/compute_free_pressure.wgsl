@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(30) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(31) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(37) var<storage, read> point_: array<vec4u>;
@group(0) @binding(43) var<storage, read_write> state_: array<vec4u>;
@group(0) @binding(44) var<storage, read_write> motion_: array<vec4u>;
@group(0) @binding(45) var<storage, read_write> density_state_: array<vec2u>;
@group(0) @binding(46) var<storage, read_write> compression_: array<u32>;
@group(0) @binding(47) var<storage, read_write> pressure_point_: array<vec4u>;
fn rotate_in(high: u32, low: u32, count: u32) -> u32 {
	return (high << (count & 31u)) | ((low >> 1u) >> (~count & 31u));
}
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var stack: array<u32, 41>;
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
		let v7 = bitcast<f32>(signature_[0u].z);
		let v8 = bitcast<f32>(signature_[1u].x);
		let v9 = bitcast<f32>(signature_[1u].y);
		let v10 = signature_[2u].z;
		let v11 = bitcast<f32>(signature_[2u].w);
		let v12 = bitcast<f32>(signature_[3u].x);
		let v13 = bitcast<f32>(signature_[3u].y);
		let v14 = bitcast<f32>(signature_[3u].z);
		let v15 = bitcast<f32>(signature_[3u].w);
		let v16 = bitcast<f32>(signature_[4u].x);
		let v17 = bitcast<f32>(signature_[4u].y);
		let v18 = bitcast<f32>(signature_[4u].z);
		let v19 = bitcast<f32>(signature_[4u].w);
		let v20 = bitcast<f32>(signature_[5u].x);
		let v21 = bitcast<f32>(signature_[5u].y);
		let v22 = bitcast<f32>(signature_[5u].z);
		let v23 = bitcast<f32>(signature_[5u].w);
		let v24 = bitcast<f32>(signature_[6u].x);
		let v25 = bitcast<f32>(signature_[6u].y);
		let v26 = bitcast<f32>(signature_[6u].z);
		let v27 = bitcast<f32>(signature_[6u].w);
		let v28 = bitcast<f32>(signature_[7u].x);
		let v29 = bitcast<f32>(signature_[7u].y);
		let v30 = bitcast<f32>(signature_[7u].z);
		let v31 = bitcast<f32>(signature_[7u].w);
		let v32 = signature_[8u].z;
		let v33 = signature_[15u].x;
		let v34 = signature_[15u].z;
		let v35 = signature_[16u].x;
		let v36 = signature_[16u].z;
		let v37 = bitcast<f32>(signature_[18u].x);
		let v38 = signature_[18u].z;
		let v39 = signature_[21u].z;
		let v40 = signature_[22u].x;
		let v41 = signature_[22u].z;
		let v42 = signature_[23u].x;
		let v43 = signature_[23u].z;
		if (v6 == 0u) {
			state_[v39 + 1u].y = 0u;
		}
		let v44 = state_[v39];
		if (v6 < v44.x) {
			let v45 = v38 + v6;
			let v46 = point_[v45];
			let v47 = bitcast<f32>(v46.x);
			let v48 = bitcast<f32>(v46.y);
			let v49 = bitcast<f32>(v46.z);
			let v50 = v40 + v6;
			let v51 = motion_[v50];
			let v52 = (v7 * 4.6f);
			let v53 = (1f / v52);
			let v54 = v34 * 4u + v6;
			let v55 = neighbor_count_[v54];
			let v56 = select(v55, 0u, (v55 == 4294967295u));
			let v57 = v33 + v6;
			let v58 = neighbors_[v57 * 4u];
			let v59 = neighbors_[v57 * 4u + 1u];
			let v60 = neighbors_[v57 * 4u + 2u];
			let v61 = neighbors_[v57 * 4u + 3u];
			let v62 = (v36 > 2097152u);
			var v63 = 0u;
			if v62 {
				let v64 = v33 + u32(i32(((v36 << 2u) * ((v35 + 5u) / 6u))) >> 2u);
				let v65 = v64 * 4u + v6;
				let v66 = neighbors_[v65];
				v63 = v66;
			}
			let v67 = (v56 != 0u);
			var v68 = 0u;
			var v69 = 0f;
			if v67 {
				let v70 = (((v35 + 5u) / 6u) << 2u);
				let v71 = v33 * 4u + v6;
				var v72 = v61;
				var v73 = v60;
				var v74 = v59;
				var v75 = v58;
				var v76 = 0u;
				var v77 = 1u;
				var v78 = v63;
				var v79 = 0f;
				var v80 = f32();
				var v81 = u32();
				loop {
					let v82 = v72;
					let v83 = v73;
					let v84 = v74;
					let v85 = v75;
					let v86 = v76;
					let v87 = v77;
					let v88 = v78;
					let v89 = v79;
					let v90 = (v85 & 2097151u);
					let v91 = (rotate_in(v84, v85, 11u) & 2097151u);
					let v92 = (v84 >> 10u);
					let v93 = (v83 & 2097151u);
					let v94 = (rotate_in(v82, v83, 11u) & 2097151u);
					let v95 = (v82 >> 10u);
					var v96 = v95;
					var v97 = v94;
					var v98 = v93;
					var v99 = v92;
					var v100 = v91;
					var v101 = v90;
					if (v88 != 0u) {
						v96 = (((v88 << 1u) & 31457280u) | v95);
						v97 = (((v88 << 5u) & 31457280u) | v94);
						v98 = (((v88 << 9u) & 31457280u) | v93);
						v99 = (((v88 << 13u) & 31457280u) | v92);
						v100 = (((v88 << 17u) & 31457280u) | v91);
						v101 = (((v88 << 21u) & 31457280u) | v90);
					}
					let v102 = (v86 + 6u);
					let v103 = (v102 < v56);
					let v104 = (!v103);
					var v105 = v82;
					var v106 = v83;
					var v107 = v84;
					var v108 = v85;
					var v109 = v88;
					if v103 {
						let v110 = v57 + (v87 * v36);
						let v111 = neighbors_[v110 * 4u];
						let v112 = neighbors_[v110 * 4u + 1u];
						let v113 = neighbors_[v110 * 4u + 2u];
						let v114 = neighbors_[v110 * 4u + 3u];
						var v115 = 0u;
						if v62 {
							let v116 = v71 + ((v87 + v70) * v36);
							let v117 = neighbors_[v116];
							v115 = v117;
						}
						v105 = v114;
						v106 = v113;
						v107 = v112;
						v108 = v111;
						v109 = v115;
					}
					let v118 = v38 + v101;
					let v119 = point_[v118];
					let v120 = (bitcast<f32>(v119.x) - v47);
					let v121 = (bitcast<f32>(v119.y) - v48);
					let v122 = (bitcast<f32>(v119.z) - v49);
					let v123 = min(max((1f - (v53 * sqrt((((v120 * v120) + (v121 * v121)) + (v122 * v122))))), 0f), 1f);
					let v124 = (0.5f - v123);
					let v125 = ((v124 * ((v124 * ((v124 * ((v124 * ((v124 * ((v124 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
					let v126 = v38 + v100;
					let v127 = point_[v126];
					let v128 = (bitcast<f32>(v127.x) - v47);
					let v129 = (bitcast<f32>(v127.y) - v48);
					let v130 = (bitcast<f32>(v127.z) - v49);
					let v131 = min(max((1f - (v53 * sqrt((((v128 * v128) + (v129 * v129)) + (v130 * v130))))), 0f), 1f);
					let v132 = (0.5f - v131);
					let v133 = ((v132 * ((v132 * ((v132 * ((v132 * ((v132 * ((v132 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
					let v134 = v38 + v99;
					let v135 = point_[v134];
					let v136 = (bitcast<f32>(v135.x) - v47);
					let v137 = (bitcast<f32>(v135.y) - v48);
					let v138 = (bitcast<f32>(v135.z) - v49);
					let v139 = min(max((1f - (v53 * sqrt((((v136 * v136) + (v137 * v137)) + (v138 * v138))))), 0f), 1f);
					let v140 = (0.5f - v139);
					let v141 = ((v140 * ((v140 * ((v140 * ((v140 * ((v140 * ((v140 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
					let v142 = (((v89 + ((v123 * (v123 * v123)) * ((v124 * v125) + 1.4623327f))) + ((v131 * (v131 * v131)) * ((v132 * v133) + 1.4623327f))) + ((v139 * (v139 * v139)) * ((v140 * v141) + 1.4623327f)));
					let v143 = v38 + v98;
					let v144 = point_[v143];
					let v145 = (bitcast<f32>(v144.x) - v47);
					let v146 = (bitcast<f32>(v144.y) - v48);
					let v147 = (bitcast<f32>(v144.z) - v49);
					let v148 = min(max((1f - (v53 * sqrt((((v145 * v145) + (v146 * v146)) + (v147 * v147))))), 0f), 1f);
					let v149 = (0.5f - v148);
					let v150 = ((v149 * ((v149 * ((v149 * ((v149 * ((v149 * ((v149 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
					let v151 = v38 + v97;
					let v152 = point_[v151];
					let v153 = (bitcast<f32>(v152.x) - v47);
					let v154 = (bitcast<f32>(v152.y) - v48);
					let v155 = (bitcast<f32>(v152.z) - v49);
					let v156 = min(max((1f - (v53 * sqrt((((v153 * v153) + (v154 * v154)) + (v155 * v155))))), 0f), 1f);
					let v157 = (0.5f - v156);
					let v158 = ((v157 * ((v157 * ((v157 * ((v157 * ((v157 * ((v157 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
					let v159 = v38 + v96;
					let v160 = point_[v159];
					let v161 = (bitcast<f32>(v160.x) - v47);
					let v162 = (bitcast<f32>(v160.y) - v48);
					let v163 = (bitcast<f32>(v160.z) - v49);
					let v164 = min(max((1f - (v53 * sqrt((((v161 * v161) + (v162 * v162)) + (v163 * v163))))), 0f), 1f);
					let v165 = (0.5f - v164);
					let v166 = ((v165 * ((v165 * ((v165 * ((v165 * ((v165 * ((v165 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
					let v167 = (((v142 + ((v148 * (v148 * v148)) * ((v149 * v150) + 1.4623327f))) + ((v156 * (v156 * v156)) * ((v157 * v158) + 1.4623327f))) + ((v164 * (v164 * v164)) * ((v165 * v166) + 1.4623327f)));
					if v104 {
						v80 = v167;
						v81 = v102;
						break;
					}
					else {
						v72 = v105;
						v73 = v106;
						v74 = v107;
						v75 = v108;
						v76 = v102;
						v77 = (v87 + 1u);
						v78 = v109;
						v79 = v167;
						continue;
					}
				}
				v68 = v81;
				v69 = v80;
			}
			let v168 = (v10 == 0u);
			let v169 = select(0.415091f, 0.27670762f, v168);
			let v170 = (v169 * (v69 + ((1f - f32(i32((v68 - v56)))) * 0.9999999f)));
			let v171 = min((select(0.125f, 0.045454547f, v168) * f32(v56)), 1f);
			let v172 = (v7 * 3.2f);
			var v173 = 0u;
			if (v32 != 0u) {
				let v174 = (v8 + v9);
				let v175 = (((v26 * v26) + (v27 * v27)) + (v28 * v28));
				var v176 = v19;
				var v177 = v18;
				var v178 = v17;
				var v179 = v16;
				var v180 = v15;
				var v181 = v14;
				var v182 = v11;
				var v183 = v12;
				var v184 = v13;
				if (!((abs(v174) * v175) < 1e-20f)) {
					let v185 = sqrt(v175);
					let v186 = (v185 * (-v174));
					let v187 = (1f / v185);
					let v188 = (v26 * v187);
					let v189 = (v27 * v187);
					let v190 = (v28 * v187);
					let v191 = (abs(v186) < 0.03f);
					var v192 = f32();
					var v193 = true;
					if (!v191) {
						v192 = sin(v186);
						v193 = false;
					}
					var v194 = v192;
					if v193 {
						v194 = (v186 * (1f - ((v186 * v186) / 6f)));
					}
					let v195 = select((1f - cos(v186)), (v186 * (v194 * 0.5f)), v191);
					let v196 = ((v13 * v189) - (v12 * v190));
					let v197 = ((v11 * v190) - (v13 * v188));
					let v198 = ((v12 * v188) - (v11 * v189));
					let v199 = ((v16 * v189) - (v15 * v190));
					let v200 = ((v14 * v190) - (v16 * v188));
					let v201 = ((v15 * v188) - (v14 * v189));
					let v202 = ((v19 * v189) - (v18 * v190));
					let v203 = ((v17 * v190) - (v19 * v188));
					let v204 = ((v18 * v188) - (v17 * v189));
					v176 = ((v19 + (v204 * v194)) + (((v188 * v203) - (v189 * v202)) * v195));
					v177 = ((v18 + (v203 * v194)) + (((v190 * v202) - (v188 * v204)) * v195));
					v178 = ((v17 + (v202 * v194)) + (((v189 * v204) - (v190 * v203)) * v195));
					v179 = ((v16 + (v201 * v194)) + (((v188 * v200) - (v189 * v199)) * v195));
					v180 = ((v15 + (v200 * v194)) + (((v190 * v199) - (v188 * v201)) * v195));
					v181 = ((v14 + (v199 * v194)) + (((v189 * v201) - (v190 * v200)) * v195));
					v182 = ((v11 + (v196 * v194)) + (((v189 * v198) - (v190 * v197)) * v195));
					v183 = ((v12 + (v197 * v194)) + (((v190 * v196) - (v188 * v198)) * v195));
					v184 = ((v13 + (v198 * v194)) + (((v188 * v197) - (v189 * v196)) * v195));
				}
				let v205 = (v47 - (v20 - (v174 * v23)));
				let v206 = (v48 - (v21 - (v174 * v24)));
				let v207 = (v49 - (v22 - (v174 * v25)));
				let v208 = ((v207 * v184) + ((v206 * v183) + (v205 * v182)));
				let v209 = (((v205 * v181) + (v206 * v180)) + (v207 * v179));
				let v210 = (((v205 * v178) + (v206 * v177)) + (v207 * v176));
				let v211 = (v29 - v172);
				let v212 = (v30 - v172);
				let v213 = (v31 - v172);
				var v214 = 0u;
				if (max(max((abs(v208) - v211), (abs(v209) - v212)), (abs(v210) - v213)) > 0f) {
					let v215 = (((select(0u, 2u, (v210 > v213)) | u32((v210 < (-v213)))) << 4u) | (((select(0u, 2u, (v209 > v212)) | u32((v209 < (-v212)))) << 2u) | (select(0u, 2u, (v208 > v211)) | u32((v208 < (-v211))))));
					v214 = v215;
				}
				v173 = v214;
			}
			var v216 = v170;
			if (v173 != 0u) {
				let v217 = (v8 + v9);
				let v218 = (((v26 * v26) + (v27 * v27)) + (v28 * v28));
				var v219 = v19;
				var v220 = v18;
				var v221 = v17;
				var v222 = v16;
				var v223 = v15;
				var v224 = v14;
				var v225 = v11;
				var v226 = v12;
				var v227 = v13;
				if (!((abs(v217) * v218) < 1e-20f)) {
					let v228 = sqrt(v218);
					let v229 = (v228 * (-v217));
					let v230 = (1f / v228);
					let v231 = (v26 * v230);
					let v232 = (v27 * v230);
					let v233 = (v28 * v230);
					let v234 = (abs(v229) < 0.03f);
					var v235 = f32();
					var v236 = true;
					if (!v234) {
						v235 = sin(v229);
						v236 = false;
					}
					var v237 = v235;
					if v236 {
						v237 = (v229 * (1f - ((v229 * v229) / 6f)));
					}
					let v238 = select((1f - cos(v229)), (v229 * (v237 * 0.5f)), v234);
					let v239 = ((v13 * v232) - (v12 * v233));
					let v240 = ((v11 * v233) - (v13 * v231));
					let v241 = ((v12 * v231) - (v11 * v232));
					let v242 = ((v16 * v232) - (v15 * v233));
					let v243 = ((v14 * v233) - (v16 * v231));
					let v244 = ((v15 * v231) - (v14 * v232));
					let v245 = ((v19 * v232) - (v18 * v233));
					let v246 = ((v17 * v233) - (v19 * v231));
					let v247 = ((v18 * v231) - (v17 * v232));
					v219 = ((v19 + (v247 * v237)) + (((v231 * v246) - (v232 * v245)) * v238));
					v220 = ((v18 + (v246 * v237)) + (((v233 * v245) - (v231 * v247)) * v238));
					v221 = ((v17 + (v245 * v237)) + (((v232 * v247) - (v233 * v246)) * v238));
					v222 = ((v16 + (v244 * v237)) + (((v231 * v243) - (v232 * v242)) * v238));
					v223 = ((v15 + (v243 * v237)) + (((v233 * v242) - (v231 * v244)) * v238));
					v224 = ((v14 + (v242 * v237)) + (((v232 * v244) - (v233 * v243)) * v238));
					v225 = ((v11 + (v239 * v237)) + (((v232 * v241) - (v233 * v240)) * v238));
					v226 = ((v12 + (v240 * v237)) + (((v233 * v239) - (v231 * v241)) * v238));
					v227 = ((v13 + (v241 * v237)) + (((v231 * v240) - (v232 * v239)) * v238));
				}
				let v248 = (v47 - (v20 - (v217 * v23)));
				let v249 = (v48 - (v21 - (v217 * v24)));
				let v250 = (v49 - (v22 - (v217 * v25)));
				let v251 = ((v250 * v227) + ((v249 * v226) + (v248 * v225)));
				let v252 = (((v248 * v224) + (v249 * v223)) + (v250 * v222));
				let v253 = (((v248 * v221) + (v249 * v220)) + (v250 * v219));
				var v254 = v173;
				var v255 = 0u;
				var v256 = u32();
				var v257 = u32();
				var v258 = bool();
				loop {
					let v259 = v254;
					let v260 = v255;
					let v261 = countTrailingZeros(v259);
					let v262 = select(0f, 1f, (v261 < 2u));
					let v263 = select(0f, 1f, ((v261 & 30u) == 2u));
					let v264 = select(0f, 1f, (v261 > 3u));
					let v265 = ((v261 & 1u) == 0u);
					let v266 = select((-v264), v264, v265);
					let v267 = select((-v263), v263, v265);
					let v268 = select((-v262), v262, v265);
					let v269 = (((v31 * v264) + ((v29 * v262) + (v30 * v263))) + ((v253 * v266) + ((v251 * v268) + (v252 * v267))));
					let v270 = ((v221 * v266) + ((v225 * v268) + (v224 * v267)));
					let v271 = ((v220 * v266) + ((v226 * v268) + (v223 * v267)));
					let v272 = ((v219 * v266) + ((v227 * v268) + (v222 * v267)));
					let v273 = (v260 != 0u);
					var v274 = 0u;
					if v273 {
						var v275 = v260;
						var v276 = u32();
						loop {
							let v277 = v275;
							let v278 = (v277 + 4294967295u);
							let v279 = v278 * 2u;
							let v280 = stack[v279 * 4u + 4u];
							var v281 = v277;
							var v282 = true;
							if (bitcast<f32>(v280) > v269) {
								if (v277 < 5u) {
									let v283 = v277 * 2u;
									let v284 = stack[v279 * 4u + 1u];
									let v285 = stack[v279 * 4u + 2u];
									let v286 = stack[v279 * 4u + 3u];
									let v287 = stack[v279 * 4u + 4u];
									let v288 = stack[v279 * 4u + 5u];
									let v289 = stack[v279 * 4u + 6u];
									let v290 = stack[v279 * 4u + 7u];
									let v291 = stack[v279 * 4u + 8u];
									stack[v283 * 4u + 1u] = v284;
									stack[v283 * 4u + 2u] = v285;
									stack[v283 * 4u + 3u] = v286;
									stack[v283 * 4u + 4u] = v287;
									stack[v283 * 4u + 5u] = v288;
									stack[v283 * 4u + 6u] = v289;
									stack[v283 * 4u + 7u] = v290;
									stack[v283 * 4u + 8u] = v291;
								}
								v281 = 0u;
								v282 = (v278 == 0u);
							}
							if v282 {
								v276 = v281;
								break;
							}
							else {
								v275 = v278;
								continue;
							}
						}
						v274 = v276;
					}
					if (v274 < 5u) {
						let v292 = v274 * 2u;
						stack[v292 * 4u + 1u] = bitcast<u32>(v270);
						stack[v292 * 4u + 2u] = bitcast<u32>(v271);
						stack[v292 * 4u + 3u] = bitcast<u32>(v272);
						stack[v292 * 4u + 4u] = bitcast<u32>(v269);
						stack[v292 * 4u + 5u] = 1065353216u;
						stack[v292 * 4u + 6u] = 4294967295u;
						stack[v292 * 4u + 7u] = 0u;
						stack[v292 * 4u + 8u] = 2137108966u;
					}
					let v293 = min(v260, 4u);
					let v294 = (v293 + 1u);
					let v295 = ((v259 + 4294967295u) & v259);
					if (v295 == 0u) {
						v256 = v293;
						v257 = v294;
						v258 = v273;
						break;
					}
					else {
						v254 = v295;
						v255 = v294;
						continue;
					}
				}
				if v258 {
					var v296 = 1u;
					loop {
						let v297 = v296;
						let v298 = v297 * 2u;
						let v299 = stack[v298 * 4u + 5u];
						let v300 = stack[v298 * 4u + 1u];
						let v301 = bitcast<f32>(v300);
						let v302 = stack[v298 * 4u + 2u];
						let v303 = bitcast<f32>(v302);
						let v304 = stack[v298 * 4u + 3u];
						let v305 = bitcast<f32>(v304);
						var v306 = bitcast<f32>(v299);
						var v307 = 0u;
						var v308 = f32();
						loop {
							let v309 = v306;
							let v310 = v307;
							let v311 = v310 * 2u;
							let v312 = stack[v311 * 4u + 1u];
							let v313 = stack[v311 * 4u + 2u];
							let v314 = stack[v311 * 4u + 3u];
							let v315 = (v309 * (1f - min(max((((((v301 * bitcast<f32>(v312)) + (v303 * bitcast<f32>(v313))) + (v305 * bitcast<f32>(v314))) + (-0.42f)) * 16.666666f), 0f), 1f)));
							let v316 = (v310 + 1u);
							if (v316 == v297) {
								v308 = v315;
								break;
							}
							else {
								v306 = v315;
								v307 = v316;
								continue;
							}
						}
						stack[v298 * 4u + 5u] = bitcast<u32>(v308);
						if (v297 == v256) {
							break;
						}
						else {
							v296 = (v297 + 1u);
							continue;
						}
					}
				}
				let v317 = (v7 * 6.4f);
				let v318 = (v317 * v317);
				let v319 = ((v35 + 5u) / 6u);
				let v320 = v33 + u32(i32(((v36 << 2u) * v319)) >> 2u);
				let v321 = v320 * 4u + v6;
				let v322 = (v319 << 2u);
				let v323 = v33 * 4u + v6;
				var v324 = 1u;
				var v325 = 0f;
				var v326 = f32();
				loop {
					let v327 = v324;
					let v328 = v325;
					var v329 = 1f;
					var v330 = 0f;
					var v331 = 0f;
					var v332 = 0f;
					var v333 = 0f;
					if (v327 != 0u) {
						var v334 = v327;
						var v335 = 0f;
						var v336 = 0f;
						var v337 = 0f;
						var v338 = 0f;
						var v339 = 1f;
						var v340 = f32();
						var v341 = f32();
						var v342 = f32();
						var v343 = f32();
						var v344 = f32();
						loop {
							let v345 = v334;
							let v346 = v335;
							let v347 = v336;
							let v348 = v337;
							let v349 = v338;
							let v350 = v339;
							let v351 = countTrailingZeros(v345);
							let v352 = v351 * 2u;
							let v353 = stack[v352 * 4u + 1u];
							let v354 = bitcast<f32>(v353);
							let v355 = stack[v352 * 4u + 2u];
							let v356 = bitcast<f32>(v355);
							let v357 = stack[v352 * 4u + 3u];
							let v358 = bitcast<f32>(v357);
							let v359 = stack[v352 * 4u + 4u];
							let v360 = stack[v352 * 4u + 5u];
							let v361 = bitcast<f32>(v360);
							let v362 = max(bitcast<f32>(v359), 0f);
							let v363 = (1u << v351);
							var v364 = v362;
							var v365 = v350;
							if (v363 != v327) {
								var v366 = (v363 ^ v327);
								var v367 = v362;
								var v368 = v350;
								var v369 = f32();
								var v370 = f32();
								loop {
									let v371 = v366;
									let v372 = v367;
									let v373 = v368;
									let v374 = countTrailingZeros(v371);
									let v375 = v374 * 2u;
									let v376 = stack[v375 * 4u + 1u];
									let v377 = stack[v375 * 4u + 2u];
									let v378 = stack[v375 * 4u + 3u];
									let v379 = stack[v375 * 4u + 4u];
									let v380 = max((-(((v354 * bitcast<f32>(v376)) + (v356 * bitcast<f32>(v377))) + (v358 * bitcast<f32>(v378)))), 0f);
									let v381 = (v372 + (max(bitcast<f32>(v379), 0f) * v380));
									let v382 = select(v373, (v373 * (v380 + 1f)), (v374 > v351));
									let v383 = ((v371 + 4294967295u) & v371);
									if (v383 == 0u) {
										v369 = v381;
										v370 = v382;
										break;
									}
									else {
										v366 = v383;
										v367 = v381;
										v368 = v382;
										continue;
									}
								}
								v364 = v369;
								v365 = v370;
							}
							let v384 = (v361 * v365);
							let v385 = (v364 * 4f);
							let v386 = (v349 + (v362 * v385));
							let v387 = (v348 + (v354 * v385));
							let v388 = (v347 + (v356 * v385));
							let v389 = (v346 + (v358 * v385));
							let v390 = ((v345 + 4294967295u) & v345);
							if (v390 == 0u) {
								v340 = v384;
								v341 = v386;
								v342 = v387;
								v343 = v388;
								v344 = v389;
								break;
							}
							else {
								v334 = v390;
								v335 = v389;
								v336 = v388;
								v337 = v387;
								v338 = v386;
								v339 = v384;
								continue;
							}
						}
						v329 = v340;
						v330 = v341;
						v331 = v342;
						v332 = v343;
						v333 = v344;
					}
					var v391 = v328;
					if ((v329 > 0.01f) & (v330 < v318)) {
						var v392 = 0u;
						if v62 {
							let v393 = neighbors_[v321];
							v392 = v393;
						}
						var v394 = 0f;
						var v395 = 0u;
						if v67 {
							var v396 = v61;
							var v397 = v60;
							var v398 = v59;
							var v399 = v58;
							var v400 = 0u;
							var v401 = 1u;
							var v402 = v392;
							var v403 = 0f;
							var v404 = f32();
							var v405 = u32();
							loop {
								let v406 = v396;
								let v407 = v397;
								let v408 = v398;
								let v409 = v399;
								let v410 = v400;
								let v411 = v401;
								let v412 = v402;
								let v413 = v403;
								let v414 = (v409 & 2097151u);
								let v415 = (rotate_in(v408, v409, 11u) & 2097151u);
								let v416 = (v408 >> 10u);
								let v417 = (v407 & 2097151u);
								let v418 = (rotate_in(v406, v407, 11u) & 2097151u);
								let v419 = (v406 >> 10u);
								var v420 = v417;
								var v421 = v416;
								var v422 = v415;
								var v423 = v414;
								var v424 = v418;
								var v425 = v419;
								if (v412 != 0u) {
									v420 = (((v412 << 9u) & 31457280u) | v417);
									v421 = (((v412 << 13u) & 31457280u) | v416);
									v422 = (((v412 << 17u) & 31457280u) | v415);
									v423 = (((v412 << 21u) & 31457280u) | v414);
									v424 = (((v412 << 5u) & 31457280u) | v418);
									v425 = (((v412 << 1u) & 31457280u) | v419);
								}
								let v426 = (v410 + 6u);
								let v427 = (v426 < v56);
								let v428 = (!v427);
								var v429 = v406;
								var v430 = v407;
								var v431 = v408;
								var v432 = v409;
								var v433 = v412;
								if v427 {
									let v434 = v57 + (v411 * v36);
									let v435 = neighbors_[v434 * 4u];
									let v436 = neighbors_[v434 * 4u + 1u];
									let v437 = neighbors_[v434 * 4u + 2u];
									let v438 = neighbors_[v434 * 4u + 3u];
									var v439 = 0u;
									if v62 {
										let v440 = v323 + ((v411 + v322) * v36);
										let v441 = neighbors_[v440];
										v439 = v441;
									}
									v429 = v438;
									v430 = v437;
									v431 = v436;
									v432 = v435;
									v433 = v439;
								}
								let v442 = v38 + v423;
								let v443 = point_[v442];
								let v444 = (bitcast<f32>(v443.x) - v47);
								let v445 = (bitcast<f32>(v443.y) - v48);
								let v446 = (bitcast<f32>(v443.z) - v49);
								let v447 = min(max((1f - (v53 * sqrt(max((v330 + (((v444 * (v331 + v444)) + (v445 * (v332 + v445))) + (v446 * (v333 + v446)))), 0f)))), 0f), 1f);
								let v448 = (0.5f - v447);
								let v449 = ((v448 * ((v448 * ((v448 * ((v448 * ((v448 * ((v448 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
								let v450 = v38 + v422;
								let v451 = point_[v450];
								let v452 = (bitcast<f32>(v451.x) - v47);
								let v453 = (bitcast<f32>(v451.y) - v48);
								let v454 = (bitcast<f32>(v451.z) - v49);
								let v455 = min(max((1f - (v53 * sqrt(max((v330 + (((v452 * (v331 + v452)) + (v453 * (v332 + v453))) + (v454 * (v333 + v454)))), 0f)))), 0f), 1f);
								let v456 = (0.5f - v455);
								let v457 = ((v456 * ((v456 * ((v456 * ((v456 * ((v456 * ((v456 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
								let v458 = v38 + v421;
								let v459 = point_[v458];
								let v460 = (bitcast<f32>(v459.x) - v47);
								let v461 = (bitcast<f32>(v459.y) - v48);
								let v462 = (bitcast<f32>(v459.z) - v49);
								let v463 = min(max((1f - (v53 * sqrt(max((v330 + (((v460 * (v331 + v460)) + (v461 * (v332 + v461))) + (v462 * (v333 + v462)))), 0f)))), 0f), 1f);
								let v464 = (0.5f - v463);
								let v465 = ((v464 * ((v464 * ((v464 * ((v464 * ((v464 * ((v464 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
								let v466 = (((v413 + ((v447 * (v447 * v447)) * ((v448 * v449) + 1.4623327f))) + ((v455 * (v455 * v455)) * ((v456 * v457) + 1.4623327f))) + ((v463 * (v463 * v463)) * ((v464 * v465) + 1.4623327f)));
								let v467 = v38 + v420;
								let v468 = point_[v467];
								let v469 = (bitcast<f32>(v468.x) - v47);
								let v470 = (bitcast<f32>(v468.y) - v48);
								let v471 = (bitcast<f32>(v468.z) - v49);
								let v472 = min(max((1f - (v53 * sqrt(max((v330 + (((v469 * (v331 + v469)) + (v470 * (v332 + v470))) + (v471 * (v333 + v471)))), 0f)))), 0f), 1f);
								let v473 = (0.5f - v472);
								let v474 = ((v473 * ((v473 * ((v473 * ((v473 * ((v473 * ((v473 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
								let v475 = v38 + v424;
								let v476 = point_[v475];
								let v477 = (bitcast<f32>(v476.x) - v47);
								let v478 = (bitcast<f32>(v476.y) - v48);
								let v479 = (bitcast<f32>(v476.z) - v49);
								let v480 = min(max((1f - (v53 * sqrt(max((v330 + (((v477 * (v331 + v477)) + (v478 * (v332 + v478))) + (v479 * (v333 + v479)))), 0f)))), 0f), 1f);
								let v481 = (0.5f - v480);
								let v482 = ((v481 * ((v481 * ((v481 * ((v481 * ((v481 * ((v481 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
								let v483 = v38 + v425;
								let v484 = point_[v483];
								let v485 = (bitcast<f32>(v484.x) - v47);
								let v486 = (bitcast<f32>(v484.y) - v48);
								let v487 = (bitcast<f32>(v484.z) - v49);
								let v488 = min(max((1f - (v53 * sqrt(max((v330 + (((v485 * (v331 + v485)) + (v486 * (v332 + v486))) + (v487 * (v333 + v487)))), 0f)))), 0f), 1f);
								let v489 = (0.5f - v488);
								let v490 = ((v489 * ((v489 * ((v489 * ((v489 * ((v489 * ((v489 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
								let v491 = (((v466 + ((v472 * (v472 * v472)) * ((v473 * v474) + 1.4623327f))) + ((v480 * (v480 * v480)) * ((v481 * v482) + 1.4623327f))) + ((v488 * (v488 * v488)) * ((v489 * v490) + 1.4623327f)));
								if v428 {
									v404 = v491;
									v405 = v426;
									break;
								}
								else {
									v396 = v429;
									v397 = v430;
									v398 = v431;
									v399 = v432;
									v400 = v426;
									v401 = (v411 + 1u);
									v402 = v433;
									v403 = v491;
									continue;
								}
							}
							v394 = v404;
							v395 = v405;
						}
						let v492 = max((1f - (sqrt(v330) / v52)), 0f);
						let v493 = (0.5f - v492);
						let v494 = ((v493 * ((v493 * ((v493 * ((v493 * ((v493 * ((v493 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
						v391 = (v328 + (v329 * (v394 + (((v492 * (v492 * v492)) * ((v493 * v494) + 1.4623327f)) * (1f - f32(i32((v395 - v56))))))));
					}
					let v495 = (v327 + 1u);
					if ((v495 >> v257) != 0u) {
						v326 = v391;
						break;
					}
					else {
						v324 = v495;
						v325 = v391;
						continue;
					}
				}
				v216 = (v170 + (v169 * v326));
			}
			let v496 = v41 * 2u + v6;
			let v497 = density_state_[v496];
			let v498 = bitcast<f32>(v497.x);
			let v499 = bitcast<f32>(v497.y);
			if (v51.w >= 1073741824u) {
				motion_[v50].w = (v51.w & 1073741823u);
			}
			let v500 = max(min((v37 * v499), 0.15f), (-0f));
			var v501 = f32();
			var v502 = true;
			if (!(v498 == 0f)) {
				let v503 = max((v216 - v498), (-0f));
				let v504 = (v498 + (v503 - select((v37 * v503), v500, (v37 > 2f))));
				v501 = (v504 - ((v8 * 3f) * (v504 + (-1f))));
				v502 = false;
			}
			var v505 = v501;
			if v502 {
				v505 = max((v216 * (1f - (v216 * v500))), 1f);
			}
			let v506 = min(max(v505, max((v216 * 0.86956525f), 0.8f)), max(v216, 1f));
			let v507 = (max((v216 - v506), (-0f)) / (v506 * v506));
			let v508 = (v500 + ((v507 - v500) * select(0.033333335f, 0.06666667f, (v507 < min(v500, 0f)))));
			let v509 = neighbor_count_[v54];
			let v510 = v42 * 4u + v6;
			compression_[v510] = bitcast<u32>(max((v216 + (-1f)), 0f));
			let v511 = v43 + v6;
			density_state_[v496] = vec2u(bitcast<u32>(select(v506, 0f, (v509 == 4294967295u))), bitcast<u32>(v508));
			pressure_point_[v511] = vec4u(bitcast<u32>(v47), bitcast<u32>(v48), bitcast<u32>(v49), bitcast<u32>((v171 * max((v507 + ((v507 - v508) * 0.25f)), (-0f)))));
		}
	}
}
